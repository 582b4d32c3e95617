package operator

import (
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/brokercontroller"
)

var controlControllers = []registration{{brokercontroller.Name, components.Eventing, brokercontroller.New}}
