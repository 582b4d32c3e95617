package sensorspec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

func checkK8s(at check.At, t *eventsv1alpha1.K8sTrigger, later Later) {}

func checkWorkflow(at check.At, t *eventsv1alpha1.WorkflowTrigger, later Later) {}

func checkK8sPolicy(at check.At, policy *eventsv1alpha1.K8sPolicy) {}
