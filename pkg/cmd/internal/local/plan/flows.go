package plan

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/flowapi"
)

// planFlows adds each flow's channels and Subscriptions to the files, where later steps find them like any others.
func (p *planner) planFlows() {
	for _, o := range slices.Concat(p.files.served[sequenceKind], p.files.served[parallelKind]) {
		if err := p.addChildren(o); err != nil {
			p.refuse(o, err)
		}
	}
}

func (p *planner) addChildren(o object) error {
	flow, err := flowOf(o)
	if err == nil && flow.Template == nil {
		flow.Template, err = p.defaultTemplate(flow.GetNamespace())
	}
	if err != nil {
		return err
	}
	if kind := schema.FromAPIVersionAndKind(flow.Template.APIVersion, flow.Template.Kind).GroupKind(); kind != inMemoryChannelKind && kind != channelKind {
		return fmt.Errorf("spec.channelTemplate: a %s needs a cluster; name InMemoryChannel", kind.Kind)
	}
	if bus := channelapi.BusOf(flow); bus != "" {
		if _, err := p.useBus(flow.GetNamespace(), bus); err != nil {
			return err
		}
	}
	channels, subscriptions := flow.Children(nil)
	var children []metav1.Object
	for _, c := range channels {
		children = append(children, c)
	}
	for _, s := range subscriptions {
		children = append(children, s)
	}
	for i, child := range children {
		if err := p.addChild(o, child, i == 0); err != nil {
			return err
		}
	}
	p.entries[identity{o.kind(), o.name}] = types.NamespacedName{Namespace: channels[0].Namespace, Name: channels[0].Name}
	return nil
}

func flowOf(o object) (flowapi.Flow, error) {
	if o.kind() == sequenceKind {
		var sequence flowsv1.Sequence
		err := o.decode(&sequence)
		return flowapi.OfSequence(&sequence), err
	}
	var parallel flowsv1.Parallel
	err := o.decode(&parallel)
	return flowapi.OfParallel(&parallel), err
}

// addChild replaces the child's copy in the files, which a dump has. A flow's first channel goes by the flow's name.
func (p *planner) addChild(flow object, child metav1.Object, isEntry bool) error {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(child)
	if err != nil {
		return err
	}
	o := object{Unstructured: &unstructured.Unstructured{Object: fields}, result: flow.result, label: flow.label, isInner: !isEntry}
	o.name = types.NamespacedName{Namespace: child.GetNamespace(), Name: child.GetName()}
	if !isEntry {
		o.label = p.label(o.kind(), o.name)
	}
	p.files.present.Insert(identity{o.kind(), o.name})
	p.files.served[o.kind()] = slices.DeleteFunc(p.files.served[o.kind()], func(other object) bool { return other.name == o.name })
	_, err = p.add(o)
	return err
}
