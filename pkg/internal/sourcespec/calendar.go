package sourcespec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

func checkCalendar(at check.At, s *eventsv1alpha1.CalendarSource) {}
