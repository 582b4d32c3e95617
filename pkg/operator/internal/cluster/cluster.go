// Package cluster is what the controllers of one process share: clients, caches and facts about the installation.
package cluster

import (
	"context"
	"errors"
	"os"
	"sync"

	configclient "github.com/openshift/client-go/config/clientset/versioned/typed/config/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// The client's own limit only catches a runaway: the sweep bounds the requests in flight, and the API server shares out the rest.
const (
	clientQPS   = 1000
	clientBurst = 2000
)

// Cluster is safe for concurrent use.
type Cluster struct {
	Clients
	Installation
	Caches

	// Operator reads and writes the status of the Millrace object.
	Operator v1helpers.OperatorClient
	// OperatorEvents is about the operator itself, and Events about users' objects.
	OperatorEvents events.Recorder
	Events         record.EventRecorder
	// FetchReport asks an operand's pod for its status.
	FetchReport func(ctx context.Context, pod *corev1.Pod, cursor string) (podstatus.Report, error)

	sharing sync.Mutex
	shared  map[string]*shared
}

// Clients talk to the API server.
type Clients struct {
	Kube       kubernetes.Interface
	Millrace   versioned.Interface
	Extensions apiextensionsclient.Interface
	Dynamic    dynamic.Interface
	Metadata   metadata.Interface
	OpenShift  configclient.ConfigV1Interface
}

// NewClients builds the clients. Those of built-in kinds use protobuf.
func NewClients(config *rest.Config) (c Clients, err error) {
	jsonConfig, protoConfig := rest.CopyConfig(config), rest.CopyConfig(config)
	protoConfig.ContentType, protoConfig.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	jsonConfig.QPS, jsonConfig.Burst = clientQPS, clientBurst
	protoConfig.QPS, protoConfig.Burst = clientQPS, clientBurst
	// The finalizer's name, which is Knative's, draws the same warning for every Subscription.
	jsonConfig.WarningHandler = rest.NewWarningWriter(os.Stderr, rest.WarningWriterOptions{Deduplicate: true})

	var errs [6]error
	c.Kube, errs[0] = kubernetes.NewForConfig(protoConfig)
	c.Millrace, errs[1] = versioned.NewForConfig(jsonConfig)
	c.Extensions, errs[2] = apiextensionsclient.NewForConfig(protoConfig)
	c.Dynamic, errs[3] = dynamic.NewForConfig(jsonConfig)
	c.Metadata, errs[4] = metadata.NewForConfig(jsonConfig)
	c.OpenShift, errs[5] = configclient.NewForConfig(jsonConfig)
	return c, errors.Join(errs[:]...)
}

// New returns a cluster whose caches run until ctx ends. The caller sets Operator, FetchReport and the recorders.
func New(ctx context.Context, clients Clients, installation Installation) *Cluster {
	return &Cluster{Clients: clients, Installation: installation, shared: map[string]*shared{}, Caches: newCaches(ctx, clients)}
}
