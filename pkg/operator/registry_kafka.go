package operator

import (
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/kafkacontroller"
)

var kafkaControllers = []registration{{kafkacontroller.Name, components.Kafka, kafkacontroller.New}}
