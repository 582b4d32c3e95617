package sandbox

// Selection is what a program can read of a JSON value: members by name, or items by index, each with a Selection of its
// own. nil is the whole. What it leaves out need not be decoded.
type Selection map[string]Selection

// With returns a selection that also has the whole of what is at a path. It may change s.
func (s Selection) With(path []string) Selection {
	if s == nil || len(path) == 0 {
		return nil
	}
	inner, isKnown := s[path[0]]
	if !isKnown {
		inner = Selection{}
	}
	s[path[0]] = inner.With(path[1:])
	return s
}
