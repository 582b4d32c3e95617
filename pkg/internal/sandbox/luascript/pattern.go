package luascript

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxCaptures = 32
	// maxPatternDepth bounds recursion, which goes one deeper for each repetition and capture in a pattern.
	maxPatternDepth = 200
	// workBatch is how much work is done between payments, at one byte for each unit.
	workBatch = 1 << 10

	noMatch = -1
	// The ends of a capture that is not closed yet, and of one that stands for a position.
	unclosed, position = -1, -2
)

// matcher matches Lua's patterns. The interpreter's own cannot be stopped, and backtracking can take years.
type matcher struct {
	*host
	state         *lua.LState
	text, pattern string
	anchored      bool
	captures      []span
	work          int
}

type span struct{ start, end int }

func (h *host) newMatcher(state *lua.LState) *matcher {
	m := &matcher{host: h, state: state, text: state.CheckString(1)}
	m.pattern, m.anchored = strings.CutPrefix(state.CheckString(2), "^")
	return m
}

// search finds the first match at or after an offset.
func (m *matcher) search(from int) (span, bool) {
	for start := from; start <= len(m.text) && (start == from || !m.anchored); start++ {
		m.captures = m.captures[:0]
		if end := m.rest(start, 0, 0); end != noMatch {
			return span{start, end}, true
		}
	}
	return span{}, false
}

func (m *matcher) count(work int) {
	m.work += work
	if m.work >= workBatch {
		m.pay(m.state, float64(m.work))
		m.work = 0
	}
}

func (m *matcher) require(holds bool, problem string) {
	if !holds {
		m.state.RaiseError("invalid pattern - %s", problem)
	}
}

// rest matches the pattern from p against the text from t, and returns where the match ends.
func (m *matcher) rest(t, p, depth int) int {
	m.require(depth < maxPatternDepth, "too complex")
	for t != noMatch && p < len(m.pattern) {
		m.count(1)
		switch item := m.pattern[p:]; {
		case strings.HasPrefix(item, "()"):
			return m.open(span{t, position}, p+2, depth)
		case item[0] == '(':
			return m.open(span{t, unclosed}, p+1, depth)
		case item[0] == ')':
			return m.close(t, p+1, depth)
		case item == "$" && t == len(m.text):
			return t
		case item == "$":
			return noMatch
		case strings.HasPrefix(item, "%b"):
			m.require(len(item) >= 4, "two characters must follow b")
			t, p = m.balanced(t, item[2], item[3]), p+4
		case len(item) > 1 && item[0] == '%' && isDigit(item[1]):
			t, p = m.again(t, int(item[1])-'1'), p+2
		default:
			class := m.class(item)
			p += len(class)
			if p < len(m.pattern) && strings.IndexByte("?*+-", m.pattern[p]) >= 0 {
				return m.repeated(t, class, p, depth)
			}
			if !m.accepts(class, t) {
				return noMatch
			}
			t++
		}
	}
	return t
}

// repeated matches a class with the quantifier at p, and what follows it.
func (m *matcher) repeated(t int, class string, p, depth int) int {
	quantifier := m.pattern[p]
	if quantifier == '-' {
		for ; ; t++ {
			if end := m.rest(t, p+1, depth+1); end != noMatch || !m.accepts(class, t) {
				return end
			}
		}
	}
	least, most := 0, 0
	if quantifier == '+' {
		least = 1
	}
	for (most == 0 || quantifier != '?') && m.accepts(class, t+most) {
		most++
	}
	for ; most >= least; most-- {
		if end := m.rest(t+most, p+1, depth+1); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) open(capture span, p, depth int) int {
	m.require(len(m.captures) < maxCaptures, "too many captures")
	m.captures = append(m.captures, capture)
	end := m.rest(capture.start, p, depth+1)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(t, p, depth int) int {
	i := len(m.captures) - 1
	for i >= 0 && m.captures[i].end != unclosed {
		i--
	}
	m.require(i >= 0, "no capture to close")
	m.captures[i].end = t
	end := m.rest(t, p, depth+1)
	if end == noMatch {
		m.captures[i].end = unclosed
	}
	return end
}

func (m *matcher) balanced(t int, opening, closing byte) int {
	if t == len(m.text) || m.text[t] != opening {
		return noMatch
	}
	for level, i := 1, t+1; i < len(m.text); i++ {
		m.count(1)
		switch m.text[i] {
		case closing:
			level--
			if level == 0 {
				return i + 1
			}
		case opening:
			level++
		}
	}
	return noMatch
}

// again matches the text of an earlier capture.
func (m *matcher) again(t, index int) int {
	m.require(index >= 0 && index < len(m.captures) && m.captures[index].end >= 0, "no such capture")
	earlier := m.text[m.captures[index].start:m.captures[index].end]
	m.count(len(earlier))
	if !strings.HasPrefix(m.text[t:], earlier) {
		return noMatch
	}
	return t + len(earlier)
}

// class returns the start of a pattern that stands for one character.
func (m *matcher) class(pattern string) string {
	switch pattern[0] {
	case '%':
		m.require(len(pattern) > 1, "it ends with an escape")
		return pattern[:2]
	case '[':
		first := len(pattern) - len(strings.TrimPrefix(pattern[1:], "^"))
		for i := first; ; i++ {
			m.require(i < len(pattern), "a set is not closed")
			if pattern[i] == '%' {
				i++
			} else if pattern[i] == ']' && i > first {
				return pattern[:i+1]
			}
		}
	}
	return pattern[:1]
}

func (m *matcher) accepts(class string, t int) bool {
	m.count(len(class))
	if t >= len(m.text) {
		return false
	}
	switch c := m.text[t]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(class[1], c)
	case '[':
		members, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		return inSet(members, c) != negated
	default:
		return class[0] == c
	}
}

func inSet(members string, c byte) (found bool) {
	for !found && members != "" {
		switch {
		case members[0] == '%' && len(members) > 1:
			found, members = inClass(members[1], c), members[2:]
		case len(members) > 2 && members[1] == '-':
			found, members = members[0] <= c && c <= members[2], members[3:]
		default:
			found, members = members[0] == c, members[1:]
		}
	}
	return found
}

// classes lists pairs of a first and a last character, for the letter after a %.
var classes = [256]string{
	'a': "azAZ", 'c': "\x00\x1f\x7f\x7f", 'd': "09", 'l': "az", 'p': "!/:@[`{~",
	's': "\t\r  ", 'u': "AZ", 'w': "azAZ09", 'x': "09afAF", 'z': "\x00\x00",
}

func inClass(letter, c byte) bool {
	const lowerCase = 'a' - 'A'
	ranges := classes[letter|lowerCase]
	if ranges == "" {
		return letter == c
	}
	found := false
	for ; !found && ranges != ""; ranges = ranges[2:] {
		found = ranges[0] <= c && c <= ranges[1]
	}
	return found == (letter&lowerCase != 0)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
