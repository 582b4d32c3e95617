package sourcespec

import (
	"path"
	"regexp"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

const maxPatternBytes = 4096

// ParseFile returns the test that a name in the directory must pass.
func ParseFile(s *eventsv1alpha1.FileSource) (matches func(name string) bool, err error) {
	return check.Parse("file", s, parseFile)
}

func describeFile(s *eventsv1alpha1.FileSource) Event {
	return Event{EventOptions: s.EventOptions, KeepsState: true}
}

func checkFile(at check.At, s *eventsv1alpha1.FileSource) { parseFile(at, s) }

func parseFile(at check.At, s *eventsv1alpha1.FileSource) func(name string) bool {
	at.Require("eventType", s.EventType != "")
	at.Field("eventType").OneOf(s.EventType, "CREATE", "WRITE", "REMOVE", "RENAME", "CHMOD")

	at, watched := at.Field("watchPathConfig"), s.WatchPathConfig
	if at.Require("directory", watched.Directory != "") && !path.IsAbs(watched.Directory) {
		at.Field("directory").Invalid("is %q; it must start with /", watched.Directory)
	}
	if (watched.Path == "") == (watched.PathRegexp == "") {
		at.Invalid("needs exactly one of path and pathRegexp")
		return nil
	}
	if watched.PathRegexp != "" {
		return parsePattern(at.Field("pathRegexp"), watched.PathRegexp).MatchString
	}
	wanted := path.Clean(watched.Path)
	if strings.Contains(wanted, "/") || wanted == "." || wanted == ".." {
		at.Field("path").Invalid("is %q; it must be a name in the directory, since folders below it are not watched", watched.Path)
	}
	return func(name string) bool { return name == wanted }
}

func parsePattern(at check.At, text string) *regexp.Regexp {
	if !at.Within(len(text), maxPatternBytes, "bytes") {
		return nil
	}
	pattern, err := regexp.Compile(text)
	at.Check(err)
	return pattern
}
