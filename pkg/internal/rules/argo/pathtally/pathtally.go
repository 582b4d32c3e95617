// Package pathtally counts how often a filter has looked for a path in vain, so that status can point out a wrong one.
package pathtally

import (
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// Tally has the paths of one filter. Once they have been added, it is safe for concurrent use.
type Tally struct {
	Paths  []*Path
	passed atomic.Bool
}

// Path is one place where a filter reads the payload.
type Path struct {
	Text   string
	found  atomic.Bool
	absent atomic.Int32
}

// Add returns a new path.
func (t *Tally) Add(text string) *Path {
	path := &Path{Text: text}
	t.Paths = append(t.Paths, path)
	return path
}

// Note records that the filter has read the path in one event.
func (p *Path) Note(isPresent bool) {
	switch {
	case isPresent && !p.found.Load():
		p.found.Store(true)
	case !isPresent && p.IsOpen():
		p.absent.Add(1)
	}
}

// IsOpen reports whether one more event without the path would be counted.
func (p *Path) IsOpen() bool { return !p.found.Load() && p.absent.Load() < podstatus.EnoughAbsent }

// NotePass records that the filter has let an event pass. A path that it did without is optional, and no mistake.
func (t *Tally) NotePass() {
	if !t.passed.Load() {
		t.passed.Store(true)
	}
}

// IsSettled reports whether no further event can change the report.
func (t *Tally) IsSettled() bool {
	if t.passed.Load() {
		return true
	}
	for _, path := range t.Paths {
		if !path.found.Load() {
			return false
		}
	}
	return true
}

// Report adds the paths of which something is known. part names the filter's owner, and version changes with the filter.
// Tallies with the same part and version have seen the same events, so their counts do not add up.
func (t *Tally) Report(paths map[string]podstatus.FilterPath, part, version string) {
	for _, path := range t.Paths {
		id := podstatus.Digest([]byte(part + "\n" + version + "\n" + path.Text))
		report := podstatus.FilterPath{Part: part, Path: path.Text, Confirmed: paths[id].Confirmed || t.passed.Load() || path.found.Load()}
		if !report.Confirmed {
			report.Absent = max(paths[id].Absent, int(path.absent.Load()))
		}
		if report.Confirmed || report.Absent > 0 {
			paths[id] = report
		}
	}
}
