package sourcespec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/filter"
)

func checkFilter(at check.At, spec *eventsv1alpha1.EventFilter) {
	if spec == nil || !at.Require("expression", spec.Expression != "") {
		return
	}
	if _, err := filter.Compile(spec.Expression); err != nil {
		at.Field("expression").Invalid("cannot be used: %v", err)
	}
}
