package operator

import (
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/takeovercontroller"
)

var takeoverControllers = []registration{
	{takeovercontroller.Name, components.Channels, takeovercontroller.New},
}
