package eventbuscontroller

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/millrace-dev/millrace/bindata"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/limitrange"
)

// What follows "eventbus-<name>-js" in the names of a bus's objects. The StatefulSet and its budget have nothing there.
const (
	serviceSuffix      = "-svc"
	configSuffix       = "-config"
	serverSecretSuffix = "-server"
	clientSecretSuffix = "-client-auth" //nolint:gosec // It is part of a name.
	claimSuffix        = "-vol"
)

// parts builds the objects of a managed bus. Names and metadata need no Managed.
type parts struct {
	*busspec.Managed

	owner        *argo.Object
	installation cluster.Installation
	limits       limitrange.Limits
	// besideStreaming means that Argo's NATS Streaming pods, which have the same labels, are still there.
	besideStreaming bool
	onOpenShift     bool
	// claim is what each server's claim asks for, or nil for emptyDir.
	claim *corev1.PersistentVolumeClaimSpec
}

func (p parts) name(suffix string) string { return "eventbus-" + p.owner.GetName() + "-js" + suffix }

func (p parts) podName(server int) string { return p.name("-" + strconv.Itoa(server)) }

func (p parts) moverName(server int) string { return p.podName(server) + "-move" }

// claimName is the one that a StatefulSet derives from its template.
func (p parts) claimName(server int) string { return p.name(claimSuffix) + "-" + p.podName(server) }

// isClaimName tells ours from the claims of NATS Streaming, which have the same labels.
func (p parts) isClaimName(name string) bool { return strings.HasPrefix(name, p.name(claimSuffix)) }

func (p parts) selector() map[string]string { return names.ArgoSelector(Name, p.owner.GetName()) }

// serverSelector selects the servers. It includes Argo's JetStream pods too, where it can: they need their DNS names
// until ours have replaced them.
func (p parts) serverSelector() map[string]string {
	if p.besideStreaming {
		return argo.Labels(Name, p.owner.GetName(), nil)
	}
	return p.selector()
}

func (p parts) host() string { return p.name(serviceSuffix) + "." + p.owner.GetNamespace() + ".svc" }

func (p parts) identity(suffix string) *metav1.ObjectMeta {
	return &metav1.ObjectMeta{
		Namespace:       p.owner.GetNamespace(),
		Name:            p.name(suffix),
		Labels:          argo.Labels(Name, p.owner.GetName(), nil),
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(p.owner, eventsv1alpha1.SchemeGroupVersion.WithKind("EventBus"))},
	}
}

func (p parts) service() *corev1.Service {
	service := resourceread.ReadServiceV1OrDie(bindata.MustAsset("eventbus/service.yaml"))
	service.ObjectMeta, service.Spec.Selector = *p.identity(serviceSuffix), p.serverSelector()
	return service
}

func (p parts) budget() *policyv1.PodDisruptionBudget {
	return &policyv1.PodDisruptionBudget{
		ObjectMeta: *p.identity(""),
		Spec: policyv1.PodDisruptionBudgetSpec{
			Selector:       &metav1.LabelSelector{MatchLabels: p.serverSelector()},
			MaxUnavailable: new(intstr.FromInt32(1)),
		},
	}
}

func (p parts) serverConfig() []byte {
	server := p.Server
	for i := 0; p.Servers > 1 && i < int(p.Servers); i++ {
		server.Cluster = p.owner.GetName()
		server.Routes = append(server.Routes, fmt.Sprintf("nats://%s.%s:%d", p.podName(i), p.host(), busspec.RoutePort))
	}
	config, _ := json.MarshalIndent(server, "", "  ") // Text and numbers always encode.
	return config
}

func (p parts) clientConfig() eventsv1alpha1.BusConfig {
	key := func(name string) *corev1.SecretKeySelector {
		return &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: p.name(clientSecretSuffix)}, Key: name}
	}
	return eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{
		URL:          fmt.Sprintf("nats://%s:%d", p.host(), busspec.ClientPort),
		AccessSecret: key(busspec.ClientAuthKey),
		TLS:          &eventsv1alpha1.TLS{CACertSecret: key(busspec.CACertKey)},
		StreamConfig: p.Server.StreamConfig,
	}}
}
