//go:build unix

package main

import (
	"fmt"
	"os"
	"testing"
	"time"
)

// BenchmarkSlowJudge compares the rate of 16 workers with that of one, under a
// judge that takes 50 ms for a fight. Starting the run counts against both.
func BenchmarkSlowJudge(b *testing.B) {
	const fightsEach = 400
	rate := func(workers int) float64 {
		address := freeAddress()
		startBroker(b, brokerConfig(b, address, ""))
		startWorkers(b, workers, address, "--judge", "flaky -delay 50ms")
		began := time.Now()
		start(b, "muster", "fight", "--game", "emberwild", "Ash Knight", "Tusk Boar", "-n",
			fmt.Sprint(workers*fightsEach), "--cluster", address).succeed()
		return float64(workers*fightsEach) / time.Since(began).Seconds()
	}
	for b.Loop() {
		one, many := rate(1), rate(16)
		b.ReportMetric(one, "fights/s-of-1")
		b.ReportMetric(many, "fights/s-of-16")
		b.ReportMetric(100*many/(16*one), "%linear")
	}
}

// BenchmarkClusterCost compares the processor time of a standard study on a cluster,
// with its run and its server, against that of a local one.
func BenchmarkClusterCost(b *testing.B) {
	used := func(c *child) float64 { return (c.ProcessState.UserTime() + c.ProcessState.SystemTime()).Seconds() }
	for _, fleet := range []struct{ workers, slots int }{{1, 2}, {3, 1}} {
		b.Run(fmt.Sprintf("%dx%d", fleet.workers, fleet.slots), func(b *testing.B) {
			for b.Loop() {
				alone := start(b, "muster", "run", "--study", b.TempDir())
				alone.succeed()
				address := freeAddress()
				workers := startWorkers(b, fleet.workers, address, "--workers", fmt.Sprint(fleet.slots))
				run := start(b, "muster", "run", "--study", b.TempDir(), "--cluster-listen", address)
				run.succeed()
				total := used(run)
				for _, worker := range workers {
					_ = worker.Process.Signal(os.Interrupt) // succeed says if it had ended badly.
					worker.succeed()
					total += used(worker)
				}
				b.ReportMetric(used(alone), "local-cpu-s")
				b.ReportMetric(used(run), "run-cpu-s")
				b.ReportMetric(total, "cluster-cpu-s")
				b.ReportMetric(100*(total/used(alone)-1), "%more")
			}
		})
	}
}
