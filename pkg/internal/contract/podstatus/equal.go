package podstatus

import (
	"time"

	"k8s.io/apimachinery/pkg/conversion"
)

// equalities would panic on a time.Time without a function for it.
var equalities = conversion.EqualitiesOrDie(time.Time.Equal)

// Equal takes an empty map or list for none. Either health may be nil.
func (h *Health) Equal(other *Health) bool { return equalities.DeepEqual(h, other) }
