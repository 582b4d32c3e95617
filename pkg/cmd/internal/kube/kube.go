// Package kube gives commands kubectl's habits: its flags, its ways to name an object, completion and output formats.
package kube

import (
	"errors"
	"maps"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// Flags are kubectl's flags for reaching a cluster.
type Flags struct {
	*genericclioptions.ConfigFlags
}

// AddFlags adds kubectl's flags to a command and those below it.
func AddFlags(cmd *cobra.Command) Flags {
	f := Flags{genericclioptions.NewConfigFlags(true)}
	f.CacheDir = nil // It is for discovery, which no command uses.
	f.AddFlags(cmd.PersistentFlags())
	CompleteFlag(cmd, "namespace", f.completeNamespaces)
	CompleteFlag(cmd, "context", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		config, _ := f.ToRawKubeConfigLoader().RawConfig()
		return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
	})
	return f
}

// AddOperatorNamespace adds --operator-namespace.
func AddOperatorNamespace(cmd *cobra.Command, into *string) {
	cmd.Flags().StringVar(into, "operator-namespace", names.SystemNamespace, "where the operator and the cluster dispatcher are")
}

// Cluster is a connection with the user's own permissions.
type Cluster struct {
	Config   *rest.Config
	Kube     kubernetes.Interface
	Millrace versioned.Interface
	Dynamic  dynamic.Interface
	// Namespace is that of -n, or else the context's.
	Namespace string
}

// Connect builds the clients. It makes no request.
func (f Flags) Connect() (Cluster, error) {
	config, err := f.ToRESTConfig()
	if err != nil {
		return Cluster{}, err
	}
	config.QPS, config.Burst = 50, 300
	c := Cluster{Config: config}
	var errs [4]error
	c.Kube, errs[0] = kubernetes.NewForConfig(config)
	c.Millrace, errs[1] = versioned.NewForConfig(config)
	c.Dynamic, errs[2] = dynamic.NewForConfig(config)
	c.Namespace, _, errs[3] = f.ToRawKubeConfigLoader().Namespace()
	return c, errors.Join(errs[:]...)
}
