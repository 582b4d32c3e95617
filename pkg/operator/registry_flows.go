package operator

import (
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/bindingcontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/eventtypecontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/flowcontroller"
)

var flowsControllers = []registration{
	{flowcontroller.Name, components.Eventing, flowcontroller.New},
	{bindingcontroller.Name, components.Eventing, bindingcontroller.New},
	{eventtypecontroller.Name, components.Eventing, eventtypecontroller.New},
}
