package workflow

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// originLabels has the label that names a Workflow's origin, for each kind that can be one.
var originLabels = map[string]string{
	"workflowtemplate":        keyPrefix + "workflow-template",
	"clusterworkflowtemplate": keyPrefix + "cluster-workflow-template",
	"cronworkflow":            keyPrefix + "cron-workflow",
}

// instantiate returns a new Workflow from the template or CronWorkflow that source names.
func (a action) instantiate(ctx context.Context, source *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	kind := strings.ToLower(source.GetKind())
	originLabel, exists := originLabels[kind]
	if !exists {
		return nil, trigger.Rejected(errors.New("submit-from needs the kind WorkflowTemplate, ClusterWorkflowTemplate or CronWorkflow"))
	}
	workflow := &unstructured.Unstructured{}
	workflow.SetAPIVersion(apiVersion)
	workflow.SetKind(workflowKind)
	workflow.SetNamespace(source.GetNamespace())
	workflow.SetGenerateName(source.GetName() + "-")
	workflow.SetLabels(labels.Set{originLabel: source.GetName()})

	// A template is read too, or a misspelt name would pass for a success.
	target, err := a.Locate(ctx, source)
	if err != nil {
		return nil, err
	}
	origin, err := target.Get(ctx)
	if err != nil {
		return nil, err
	}
	if kind == "cronworkflow" {
		return workflow, inherit(workflow, origin)
	}
	reference := map[string]any{"name": origin.GetName()}
	if kind == "clusterworkflowtemplate" {
		reference["clusterScope"] = true
	}
	workflow.Object["spec"] = map[string]any{"workflowTemplateRef": reference}
	return workflow, nil
}

// inherit gives a Workflow what a scheduled run of the CronWorkflow would have.
func inherit(workflow, origin *unstructured.Unstructured) error {
	var cron struct {
		Spec struct {
			WorkflowSpec     map[string]any    `json:"workflowSpec"`
			WorkflowMetadata metav1.ObjectMeta `json:"workflowMetadata"`
		} `json:"spec"`
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(origin.Object, &cron); err != nil {
		return fmt.Errorf("the CronWorkflow is malformed: %w", err)
	}
	if cron.Spec.WorkflowSpec == nil {
		return errors.New("the CronWorkflow has no spec.workflowSpec")
	}
	own, metadata := workflow.GetLabels(), cron.Spec.WorkflowMetadata
	if instance, exists := origin.GetLabels()[instanceLabel]; exists {
		own[instanceLabel] = instance
	}
	workflow.Object["spec"] = cron.Spec.WorkflowSpec
	workflow.SetLabels(labels.Merge(own, metadata.Labels))
	workflow.SetAnnotations(labels.Merge(labels.Set{keyPrefix + "scheduled-time": time.Now().UTC().Format(time.RFC3339)}, metadata.Annotations))
	workflow.SetFinalizers(metadata.Finalizers)
	// Where owner references are enforced, blocking the owner's deletion takes the right to update its finalizers.
	owner := metav1.NewControllerRef(origin, origin.GroupVersionKind())
	owner.BlockOwnerDeletion = nil
	workflow.SetOwnerReferences([]metav1.OwnerReference{*owner})
	return nil
}
