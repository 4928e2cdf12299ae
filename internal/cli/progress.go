package cli

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// plainEvery is the least time between two lines about one task in a log.
const plainEvery = 10 * time.Second

// progress shows tasks as bars with the time left on a terminal, and as plain
// lines anywhere else.
type progress struct {
	out      *os.File
	terminal bool

	mutex       sync.Mutex
	title       string
	done, total int
	shown       time.Time
	bars        *mpb.Progress
	bar         *mpb.Bar
	// status is read by the bar, whose goroutine must not wait for the mutex.
	status atomic.Pointer[string]
}

func newProgress(out *os.File) *progress {
	return &progress{out: out, terminal: term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb"}
}

func (p *progress) Start(title string, total int) {
	p.Stop()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.title, p.done, p.total, p.shown = title, 0, max(total, 1), time.Now()
	p.status.Store(nil)
	if !p.terminal {
		fmt.Fprintf(p.out, "%s...\n", title)
		return
	}
	p.bars = mpb.New(mpb.WithOutput(p.out), mpb.WithWidth(32))
	p.bar = p.bars.AddBar(int64(p.total),
		mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.Name(title, decor.WC{W: 32, C: decor.DindentRight})),
		mpb.AppendDecorators(decor.Percentage(decor.WC{W: 5}), decor.AverageETA(decor.ET_STYLE_GO, decor.WC{W: 7}),
			decor.Name(" left"),
			decor.Any(func(decor.Statistics) string { return p.aside() })),
	)
}

func (p *progress) Advance(done int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done += done
	if p.bar != nil {
		p.bar.IncrBy(done)
	} else if p.done < p.total && time.Since(p.shown) >= plainEvery {
		p.shown = time.Now()
		fmt.Fprintf(p.out, "%s: %d%%%s\n", p.title, 100*p.done/p.total, p.aside())
	}
}

// Status sets what stands beside the task, such as the workers and their rate.
func (p *progress) Status(text string) {
	p.status.Store(&text)
	p.Advance(0)
}

func (p *progress) aside() string {
	if status := p.status.Load(); status != nil {
		return " (" + *status + ")"
	}
	return ""
}

func (p *progress) Notice(text string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	line := "Note: " + text + "\n"
	if p.bars != nil {
		if _, err := p.bars.Write([]byte(line)); err == nil {
			return
		}
	}
	fmt.Fprint(p.out, line)
}

// Stop clears the bar, if there is one.
func (p *progress) Stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bars != nil {
		p.bar.Abort(true)
		p.bars.Wait()
		p.bars, p.bar = nil, nil
	}
}
