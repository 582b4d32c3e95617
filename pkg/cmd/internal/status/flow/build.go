package flow

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Listed are the kinds that an Inventory has.
var Listed = append(slices.Clone(kinds.Served), kinds.Service, kinds.EndpointSlice)

// Inventory is what was read from a cluster.
type Inventory struct {
	// Namespace is the one that was listed, or empty for all.
	Namespace, OperatorNamespace string
	Lists                        map[*kinds.Resource]List
	// Config is nil if it could not be read, as with most users.
	Config *operatorv1alpha1.Millrace
}

// List has the objects of one kind, or why it does not. NotFound means that the CRD is not installed.
type List struct {
	Items []unstructured.Unstructured
	Err   error
}

type builder struct {
	Inventory

	objects map[ID]*unstructured.Unstructured
	// owners has the owner of each part, and parts the parts of each owner.
	owners map[ID]ID
	parts  map[ID][]part
	// hosts finds an object by its own <service>.<namespace>, and addresses a SuperStream by its URL.
	hosts, addresses map[string]ID
	readyEndpoints   map[ID]map[string]bool
	nodes            map[ID]*Node
	edges            map[Edge]bool
}

// adders has, for each served kind, what adds an object's details and edges to its node.
var adders = map[*kinds.Resource]func(*builder, *Node, *unstructured.Unstructured){
	kinds.EventBus: (*builder).addBus, kinds.EventSource: (*builder).addSource, kinds.Sensor: (*builder).addSensor,
	kinds.Channel: (*builder).addChannel, kinds.InMemoryChannel: (*builder).addInMemoryChannel, kinds.Subscription: (*builder).addSubscription,
	kinds.SuperStream: (*builder).addSuperStream, kinds.Consumer: (*builder).addConsumer,
	kinds.ServiceExport: (*builder).addExport, kinds.TargetGroupPolicy: (*builder).addPolicy,
	kinds.Broker: (*builder).addBroker, kinds.Trigger: (*builder).addTrigger, kinds.EventType: (*builder).addEventType,
	kinds.Sequence: (*builder).addSequence, kinds.Parallel: (*builder).addParallel,
	kinds.PingSource: (*builder).addPingSource, kinds.APIServerSource: (*builder).addAPIServerSource, kinds.KafkaSource: (*builder).addKafkaSource,
	kinds.ContainerSource: (*builder).addContainerSource, kinds.SinkBinding: (*builder).addSinkBinding,
	kinds.JobSink: (*builder).addJobSink, kinds.KafkaSink: (*builder).addKafkaSink,
}

// Build makes the graph.
func Build(in Inventory) Graph {
	b := &builder{Inventory: in, objects: map[ID]*unstructured.Unstructured{}, nodes: map[ID]*Node{}, edges: map[Edge]bool{}}
	for resource, list := range in.Lists {
		for i := range list.Items {
			object := &list.Items[i]
			b.objects[IDOf(resource, object.GetNamespace(), object.GetName())] = object
		}
	}
	b.indexParts()
	b.indexAddresses()
	b.indexEndpoints()

	for _, resource := range kinds.Served {
		for i := range in.Lists[resource].Items {
			object := &in.Lists[resource].Items[i]
			if id := IDOf(resource, object.GetNamespace(), object.GetName()); b.frontOf(id) == id {
				n := b.node(id)
				n.readStatus(resource, object)
				adders[resource](b, n, object)
			}
		}
	}
	written := map[ID]bool{}
	for edge := range b.edges {
		written[edge.To] = true
	}
	for _, stream := range in.Lists[kinds.SuperStream].Items {
		id := IDOf(kinds.SuperStream, stream.GetNamespace(), stream.GetName())
		b.checkAddressable(b.nodes[id], written[id])
	}
	b.connectSourceServices()
	// What is left was only referred to.
	for _, n := range b.nodes {
		if n.State == "" {
			b.checkReferred(n)
		}
	}

	g := Graph{Nodes: slices.AppendSeq([]*Node{}, maps.Values(b.nodes)), Edges: slices.AppendSeq([]Edge{}, maps.Keys(b.edges)), Unread: b.unread(), owners: b.owners}
	g.sort()
	g.warnOfLoops()
	g.Problems = b.diagnose(g.Nodes)
	return g
}

func (g Graph) sort() {
	slices.SortFunc(g.Nodes, func(x, y *Node) int { return compareIDs(x.ID, y.ID) })
	slices.SortFunc(g.Edges, compareEdges)
}

func (b *builder) node(id ID) *Node {
	if b.nodes[id] == nil {
		b.nodes[id] = &Node{ID: id}
	}
	return b.nodes[id]
}

// refer notes that a field names an object, and returns the node that stands for that.
func (b *builder) refer(by *Node, field string, id ID) ID {
	n := b.node(b.frontOf(id))
	n.referrers = append(n.referrers, referrer{by.ID, field})
	return n.ID
}

func (b *builder) addEdge(from, to ID, role Role) {
	b.edges[Edge{From: from, To: to, Role: role}] = true
}

// decode returns as much of an object as is well-formed. Its conditions tell of the rest.
func decode[T any](object *unstructured.Unstructured) *T {
	var typed T
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &typed)
	return &typed
}

// readStatus reads what the conditions of all kinds have in common.
func (n *Node) readStatus(resource *kinds.Resource, object *unstructured.Unstructured) {
	status, summary := argospec.StatusOf[duckv1.Status](object), cmp.Or(resource.Summary, duckv1.ConditionReady)
	n.status = status
	if object.GetDeletionTimestamp() != nil {
		n.detail("being deleted")
	}
	switch ready := status.Condition(summary); {
	case ready.Status == corev1.ConditionUnknown && ready.Reason == "" && ready.Message == "",
		status.ObservedGeneration != 0 && status.ObservedGeneration < object.GetGeneration():
		n.fail(reasons.NotReconciled, "", "")
		n.component = resource.Component
		return
	case ready.IsTrue():
		n.State = Ready
	default:
		n.failWith(resource, cmp.Or(ready.Reason, string(NotReady)), cmp.Or(ready.Message, "its condition "+summary+" gives no cause"))
	}
	for _, c := range status.Conditions {
		if isSideProblem(c) {
			n.addSideProblem(resource, c)
			continue
		}
		isWarning := c.Severity != "" && c.Status == corev1.ConditionFalse || c.IsTrue() && (c.Reason == reasons.Warning || c.Reason == reasons.Pinned || c.Type == "Conflict")
		if isWarning && c.Message != "" && !slices.Contains(n.Warnings, c.Message) {
			n.Warnings = append(n.Warnings, c.Message)
		}
	}
}

func (b *builder) checkReferred(n *Node) {
	n.State = Unchecked
	i := slices.IndexFunc(Listed, n.is)
	if i < 0 {
		return
	}
	switch resource, err := Listed[i], b.Lists[Listed[i]].Err; {
	case b.Namespace != "" && n.Namespace != b.Namespace:
		n.detail("use -A to check it")
	case apierrors.IsNotFound(err):
		n.State, n.Reason = Missing, reasons.NotInstalled
		n.message = fmt.Sprintf("the CRD %s is not installed", resource.GroupResource())
		n.fix = fmt.Sprintf("have an administrator set spec.components.%s of millrace/cluster to Enabled, and then create the object", resource.Component)
	case err != nil:
		n.detail("could not be listed")
	case b.objects[n.ID] == nil:
		n.State, n.Reason, n.message, n.fix = Missing, reasons.NotFound, "it does not exist", fixForMissing(n)
	default:
		b.checkService(n)
	}
}

// unread lists the kinds that could not be read. It passes over missing CRDs, and over Services if nothing names one.
func (b *builder) unread() (notes []string) {
	namesService := slices.ContainsFunc(slices.Collect(maps.Keys(b.nodes)), func(id ID) bool { return id.is(kinds.Service) })
	for _, resource := range Listed {
		switch err := b.Lists[resource].Err; {
		case err == nil || apierrors.IsNotFound(err) || resource.Component == "" && !namesService:
		case apierrors.IsForbidden(err):
			notes = append(notes, fmt.Sprintf("you may not list %s; the role view allows it", resource.GroupResource()))
		default:
			notes = append(notes, fmt.Sprintf("cannot list %s: %v", resource.GroupResource(), err))
		}
	}
	if !slices.ContainsFunc(kinds.Served, func(r *kinds.Resource) bool { return !apierrors.IsNotFound(b.Lists[r].Err) }) {
		notes = append(notes, "this cluster has none of Millrace's CRDs; install the operator, or choose another --context")
	}
	return notes
}
