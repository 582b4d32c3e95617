package operator

import (
	"strings"

	"k8s.io/klog/v2"
)

// A filter can be set only before anything logs.
func init() { klog.SetLogFilter(withoutDiffs{}) }

// withoutDiffs is a klog filter. resourceapply logs each change of a Deployment in full, and a user's
// environment, or the URL of a bus, may hold a password.
type withoutDiffs struct{}

func (withoutDiffs) FilterF(format string, args []any) (string, []any) {
	if what, isDiff := strings.CutSuffix(format, " changes: %v"); isDiff && len(args) > 0 {
		return what + " changes", args[:len(args)-1]
	}
	return format, args
}

func (withoutDiffs) Filter(args []any) []any { return args }

func (withoutDiffs) FilterS(message string, pairs []any) (string, []any) { return message, pairs }
