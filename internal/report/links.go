package report

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// text is words whose names a page links, and a terminal prints as they are.
type text = findings.Text

func plain(words string) text                { return findings.Plain(words) }
func say(pattern string, texts ...text) text { return findings.Say(pattern, texts...) }

func nameOf(g *game.Game, part analysis.Part) text { return findings.TopicOf(g, part).Text() }

func namesOf(topics []findings.Topic) text {
	names := make([]text, len(topics))
	for i, topic := range topics {
		names[i] = topic.Text()
	}
	return findings.Join(", ", names...)
}

// firstFew lists up to most texts, and counts the rest.
func firstFew(texts []text, most int) text {
	if len(texts) <= most {
		return findings.Join(", ", texts...)
	}
	return say("{}, and {} more", findings.Join(", ", texts[:most]...), plain(strconv.Itoa(len(texts)-most)))
}

// links has the address of each view of a page. A name that has no view stays text, so no link is dead.
type links map[findings.Topic]string

func newLinks(profiles findings.Profiles) links {
	l := links{}
	for _, p := range profiles.Parts {
		l[p.Topic] = "#" + p.Topic.Fragment()
	}
	for _, a := range profiles.Archetypes {
		l[a.Topic()] = "#" + a.Topic().Fragment()
	}
	return l
}

// html escapes a text, and links its names.
func (l links) html(t text) template.HTML {
	var out strings.Builder
	for _, span := range t {
		words := template.HTMLEscapeString(span.Words)
		if address, has := l[span.Topic]; has {
			words = `<a href="` + address + `">` + words + "</a>"
		}
		out.WriteString(words)
	}
	return template.HTML(out.String())
}

// knob writes a path, such as "piece.Dr. Ogre.attack", as a link to the view of the entry that it is in.
func (l links) knob(path string) template.HTML {
	code := "<code>" + template.HTMLEscapeString(path) + "</code>"
	kind, name, _ := strings.Cut(path, ".")
	for end := len(name); end > 0; end = strings.LastIndex(name[:end], ".") {
		if address, has := l[findings.Topic{Kind: analysis.Kind(kind), Name: name[:end]}]; has {
			return template.HTML(`<a href="` + address + `">` + code + "</a>")
		}
	}
	return template.HTML(code)
}

// workbenchLink returns a link that only the served page shows, or nothing if the service cannot fight the game.
func (f Study) workbenchLink(label, fragment string) template.HTML {
	if !f.Replayable() {
		return ""
	}
	return template.HTML(findings.DormantLink + template.HTMLEscapeString(fragment) + `">` +
		template.HTMLEscapeString(label) + "</a>")
}

// lineupText is the game's Format of a lineup. No name holds a comma or a plus, so
// those tell the entries apart, and a unit's items.
func lineupText(g *game.Game, l game.Lineup) text {
	l = l.Clone()
	l.Sort()
	var entries []text
	for i, entry := range strings.Split(g.Format(l), ", ") {
		var said text
		name := func(after string, topic findings.Topic) {
			before, rest, _ := strings.Cut(entry, after+topic.Name)
			said, entry = say("{}{}{}", said, plain(before+after), topic.Text()), rest
		}
		if surplus := i - len(l.Units); surplus < 0 {
			name("", findings.SubjectTopic(g, analysis.Piece, l.Units[i].Piece))
			for _, item := range l.Units[i].Held() {
				name("+", findings.SubjectTopic(g, analysis.Item, item))
			}
		} else if surplus < len(l.Surplus) {
			name(" ", findings.SubjectTopic(g, analysis.Trait, l.Surplus[surplus].Trait))
		}
		entries = append(entries, append(said, plain(entry)...))
	}
	return findings.Join(", ", entries...)
}

// traitsText lists a lineup's active traits, so that no line ends in the count of one.
func traitsText(g *game.Game, l game.Lineup) text {
	var traits []text
	for _, active := range g.ActiveTraits(l) {
		traits = append(traits, say("{}\u00a0{}",
			plain(strconv.Itoa(active.Count)), findings.SubjectTopic(g, analysis.Trait, active.Trait).Text()))
	}
	if traits == nil {
		return plain("No active trait")
	}
	return findings.Join(" · ", traits...)
}
