package operator

import (
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/sourcecontroller"
)

var sourcesControllers = []registration{
	{sourcecontroller.PingName, components.Eventing, sourcecontroller.NewPing},
	{sourcecontroller.APIServerName, components.Eventing, sourcecontroller.NewAPIServer},
}
