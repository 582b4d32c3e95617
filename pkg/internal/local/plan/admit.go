package plan

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
)

// admit refuses what the API server would.
func (p *planner) admit(o object) error {
	if len(validation.IsDNS1123Subdomain(o.name.Name))+len(validation.IsDNS1123Label(o.name.Namespace)) > 0 {
		return fmt.Errorf("metadata: %q is no valid namespace and name", o.name)
	}
	p.note(o.label, o.RepeatedKeys...)
	return nil
}
