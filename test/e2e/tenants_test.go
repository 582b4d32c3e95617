//go:build e2e

package e2e

import (
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networking "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// editor is a user with the role edit in one namespace, and nothing else.
type editor struct {
	space

	as string
}

func newEditor(t *testing.T) editor {
	s := newSpace(t)
	e := editor{s, "--as=editor-of-" + s.name}
	s.kubectl("create", "rolebinding", "editor", "--clusterrole=edit", "--user=editor-of-"+s.name)
	eventually(t, "the binding to hold", func() bool {
		_, err := s.try("", "get", "secrets", e.as)
		return err == nil
	})
	return e
}

func (e editor) create(apiVersion, kind, metadata, rest string) {
	e.t.Helper()
	must(e.t, asYAML(fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {%s}, %s}`, apiVersion, kind, metadata, rest)),
		"kubectl", "-n", e.name, e.as, "create", "-f-")
}

func (e editor) awaitRefusal(object, conditionType, cause string) {
	e.t.Helper()
	var last string
	defer func() { assert.Contains(e.t, last, cause, object) }()
	eventually(e.t, object+" to be refused", func() bool {
		last = e.condition(object, conditionType)
		return strings.HasPrefix(last, "False") && strings.Contains(last, cause)
	})
}

// contents returns all that the namespace's editor can read there, with the Secrets decoded.
func (s space) contents() string {
	text := s.kubectl("get", "-ojson", "pods,deployments,services,configmaps,events,imc,ch,sub,eb,es,sensors,superstreams,superstreamconsumers,serviceexports")
	secrets, err := kube.CoreV1().Secrets(s.name).List(s.t.Context(), metav1.ListOptions{})
	require.NoError(s.t, err)
	for _, secret := range secrets.Items {
		text += fmt.Sprintf("%s", slices.Collect(maps.Values(secret.Data)))
	}
	return text
}

func (s space) versions(objects ...string) string {
	return s.kubectl(append([]string{"get", "-ojsonpath={range .items[*]}{.metadata.name}={.metadata.resourceVersion} {end}"}, objects...)...)
}

func TestAnEditorReadsNothingOfAnotherNamespaceAndHasNothingOverwritten(t *testing.T) {
	t.Parallel()
	const messaging, argo, rabbitmq = "messaging.knative.dev/v1", "argoproj.io/v1alpha1", "rabbitmq.com/v1alpha1"
	e, other := newEditor(t), newSpace(t)
	password, privateBroker, lentBroker, otherSink, editorSink := rand.Text(), newSink(t, nil), newSink(t, nil), newSink(t, nil), newSink(t, nil)
	toEditor := fmt.Sprintf(`subscriber: {uri: %q}`, editorSink.URL)

	other.object("EventBus", "default", oneBus)
	other.apply(`{apiVersion: v1, kind: Secret, metadata: {name: private}, stringData: {uri: %q, username: u, password: %[3]s}}
---
{apiVersion: v1, kind: Secret, metadata: {name: rabbitmq, annotations: {rabbitmq.com/topology-allowed-namespaces: %[4]s}},
 stringData: {uri: %[2]q, streamUri: "rabbitmq-stream://%[5]s", username: u, password: %[3]s}}`,
		privateBroker.URL, lentBroker.URL, password, e.name, lentBroker.Listener.Addr())
	other.unaddressedStream("orders", 1)
	// An administrator's objects, with names that the operator will want. An editor cannot even read the first.
	e.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: imc-dispatcher},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}, subjects: [{kind: User, name: auditor}]}
---
{apiVersion: v1, kind: Service, metadata: {name: taken-kn-channel}, spec: {ports: [{port: 80}]}}
---
{apiVersion: v1, kind: Secret, metadata: {name: eventbus-taken-js-server}, stringData: {a: b}}`)
	taken := []string{"rolebinding/imc-dispatcher", "service/taken-kn-channel", "secret/eventbus-taken-js-server"}
	takenBefore := e.versions(taken...)

	e.create(messaging, "InMemoryChannel", "name: taken", "spec: {}")
	e.create(messaging, "InMemoryChannel", "name: scoped, annotations: {eventing.knative.dev/scope: namespace}", "spec: {}")
	e.create(messaging, "Channel", "name: taken", "spec: {}")
	e.create(argo, "EventBus", "name: taken", "spec: {"+oneBus+"}")
	for _, object := range []string{"imc/taken", "ch/taken", "eb/taken"} {
		e.awaitRefusal(object, "Ready", "belongs to someone else")
	}
	e.awaitRefusal("imc/scoped", "DispatcherReady", "belongs to someone else")
	assert.Equal(t, takenBefore, e.versions(taken...))
	e.kubectl("delete", taken[0])

	// Kinds that are no channels.
	e.create(messaging, "Channel", "name: binding", "spec: {channelTemplate: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding}}")
	e.create(messaging, "Channel", "name: sensor", "spec: {channelTemplate: {apiVersion: "+argo+", kind: Sensor}}")
	e.create(messaging, "Subscription", "name: into-bus", "spec: {channel: {apiVersion: "+argo+", kind: EventBus, name: taken}, "+toEditor+"}")
	e.awaitRefusal("ch/binding", "Ready", "no CRD defines")
	e.awaitRefusal("ch/sensor", "Ready", "is no channel")
	e.awaitCondition("sub/into-bus", "Ready", "Unknown ChannelReferenceFailed: spec.channel: the kind EventBus is no channel")
	assert.Empty(t, e.field("eb/taken", ".spec.subscribers"))

	// The other namespace's Secrets.
	e.create(messaging, "Subscription", "name: to-secret", fmt.Sprintf(`spec: {channel: {apiVersion: %s, kind: InMemoryChannel, name: scoped},
		subscriber: {ref: {apiVersion: v1, kind: Secret, namespace: %s, name: private}}}`, messaging, other.name))
	for name, selector := range map[string]string{"by-field": "namespace: " + other.name + ", name: private", "by-path": "name: ../" + other.name + "/private"} {
		e.create(argo, "EventSource", "name: "+name, `spec: {webhook: {a: {port: "12000", endpoint: /a, method: POST, authSecret: {key: password, `+selector+`}}}}`)
	}
	for name, secret := range map[string]string{"private": "private", "absent": "absent", "lent": "rabbitmq"} {
		e.create(rabbitmq, "SuperStream", "name: "+name,
			fmt.Sprintf(`spec: {name: %s, rabbitmqClusterReference: {namespace: %s, connectionSecret: {name: %s}}}`, name, other.name, secret))
	}
	e.create(rabbitmq, "SuperStreamConsumer", "name: billing",
		fmt.Sprintf(`spec: {superStreamReference: {namespace: %s, name: orders}, consumerPodSpec: {default: %s}}`, other.name, idlePod("", "")))
	e.awaitRefusal("sub/to-secret", "Ready", "no CRD defines")
	e.awaitRefusal("es/by-field", "Ready", "secret/private is required but does not exist in namespace "+e.name)
	e.awaitRefusal("es/by-path", "Ready", "authSecret.name")
	e.awaitRefusal("superstream/private", "Ready", "does not exist, or its annotation")
	e.awaitRefusal("superstream/absent", "Ready", "does not exist, or its annotation")
	e.awaitRefusal("superstream/lent", "Addressable", "OtherNamespace")
	e.awaitRefusal(consumerObject, "Ready", "see its conditions")

	// Its stored events.
	address := other.storedChannel("stored", otherSink.URL)
	require.Equal(t, accepted, send(t, address, "before"))
	othersBefore := other.versions("secrets,services,serviceaccounts,rolebindings")
	login := other.kubectl("get", "secret/eventbus-default-js-client-auth", `-ogo-template={{index .data "client-auth" | base64decode}}`)
	busPassword := login[strings.LastIndex(login, " ")+1:]
	e.create("v1", "Secret", "name: own", `stringData: {login: "{username: client, password: mine}"}`)
	for name, secret := range map[string]string{"default": "name: own, key: login", "borrowed": "name: eventbus-default-js-client-auth, key: client-auth"} {
		e.create(argo, "EventBus", "name: "+name, fmt.Sprintf(`spec: {jetstreamExotic: {url: %q, accessSecret: {%s}, tls: {insecureSkipVerify: true}}}`,
			other.field("eb/default", ".status.config.jetstream.url"), secret))
	}
	e.create(messaging, "InMemoryChannel", "name: stored, annotations: {"+busAnnotation+": default}", "spec: {}")
	e.create(messaging, "Subscription", "name: namesake", "spec: {channel: {apiVersion: "+messaging+", kind: InMemoryChannel, name: stored}, "+toEditor+"}")
	e.create("v1", "Service", "name: labelled, labels: {app.kubernetes.io/managed-by: millrace, millrace.dev/dispatcher: "+other.name+"}", "spec: {ports: [{port: 80}]}")
	out, err := e.try(asYAML(fmt.Sprintf(`{apiVersion: %[1]s, kind: Subscription, metadata: {name: across},
		spec: {channel: {apiVersion: %[1]s, kind: InMemoryChannel, namespace: %s, name: stored}, %s}}`, messaging, other.name, toEditor)), "create", "-f-", e.as)
	require.Error(t, err)
	assert.Contains(t, out, "remove namespace")
	e.awaitRefusal("eb/borrowed", "Ready", "eventbus-default-js-client-auth")
	e.awaitRefusal("imc/stored", "EventBusReady", "uthorization")
	out, code := other.cli(strings.TrimPrefix(e.as, "--as="), "", "tail", "imc/stored", "--timeout=10s")
	assert.NotZero(t, code)
	assert.Contains(t, out, "forbidden")
	// An editor can act as any account of the namespace.
	for request, want := range map[string]string{
		"list inmemorychannels -n " + e.name:                  "yes",
		"list inmemorychannels -n " + other.name:              "no",
		"list secrets/imc-dispatcher-routes -n " + other.name: "no",
		"get secrets -n " + system:                            "no",
		"create pods --subresource=portforward -n " + system:  "no",
	} {
		out, _ := try("", "kubectl", append([]string{"auth", "can-i", "--as=system:serviceaccount:" + e.name + ":imc-dispatcher"}, strings.Fields(request)...)...)
		assert.Equal(t, want, out, request)
	}
	require.Equal(t, accepted, send(t, address, "after"))
	eventually(t, "the other namespace's own subscriber", func() bool { return otherSink.count("before") > 0 && otherSink.count("after") > 0 })

	assert.Zero(t, editorSink.count("before")+editorSink.count("after"))
	assert.Zero(t, privateBroker.count(""), "requests with a Secret that was not lent")
	assert.NotZero(t, lentBroker.count(""))
	theirs, visible := other.contents(), e.contents()
	for _, secret := range []string{password, busPassword} {
		require.Positive(t, strings.Count(theirs, secret), "the search finds it where it is")
		assert.Zero(t, strings.Count(visible, secret), "a password has reached the editor")
	}
	assert.Equal(t, othersBefore, other.versions("secrets,services,serviceaccounts,rolebindings"))
}

func TestAnEditorsExportAnswersNoImportOfAnotherNamespace(t *testing.T) {
	t.Parallel()
	c, e, other := newCloud(t, lattice.Options{}), newEditor(t), newSpace(t)
	theirs := c.exportShop(other, 1)
	const api = "application-networking.k8s.aws/v1alpha1"
	e.create("v1", "Service", "name: shop", "spec: {ports: [{port: 80}]}")
	e.create(api, "ServiceExport", fmt.Sprintf(`name: shop, annotations: {%s, %s: "%sServiceNamespace=%s,team=a"}`,
		federated, networking.TagsAnnotation, lattice.TagPrefix, other.name), "spec: {}")
	e.create(api, "ServiceExport", fmt.Sprintf(`name: path, annotations: {%s, %s: %s/shop}`, federated, networking.ServiceNameAnnotation, other.name), "spec: {}")
	e.awaitReady(shopExport)
	e.create(api, "TargetGroupPolicy", "name: across",
		fmt.Sprintf(`spec: {targetRef: {group: "", kind: Service, namespace: %s, name: shop}, healthCheck: {path: /mine}}`, other.name))

	e.awaitRefusal("serviceexport/path", "Ready", "does not exist")
	e.awaitRefusal("targetgrouppolicy/across", "Accepted", "namespace")
	assert.Equal(t, "a", c.imported(e.space, "shop").Tags["team"])
	assert.Len(t, c.groups(other, "shop"), 1)
	now := c.imported(other, "shop")
	assert.Equal(t, theirs.ID, now.ID)
	assert.Equal(t, theirs.HealthCheck, now.HealthCheck)
}
