package kube

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
)

// CompletionTimeout keeps a cluster that does not answer from hanging the shell.
const CompletionTimeout = 5 * time.Second

// Complete completes what Parse reads, and the given words.
func (f Flags) Complete(kinds Kinds, words ...string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		word, _, hasSlash := strings.Cut(typed, "/")
		prefix := ""
		switch {
		case len(args) == 0 && hasSlash:
			prefix = word + "/"
		case len(args) == 0 && len(kinds) == 1:
			word = kinds[0].Singular()
		case len(args) == 0:
			return completeKinds(kinds, words, typed)
		case len(args) == 1:
			word = args[0]
		default:
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		resource := kinds.called(word)
		namespace, _, err := f.ToRawKubeConfigLoader().Namespace()
		if resource == nil || err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return startingWith(typed, f.list(cmd.Context(), resource.GroupVersionResource, namespace, prefix)), cobra.ShellCompDirectiveNoFileComp
	}
}

func completeKinds(kinds Kinds, words []string, typed string) ([]string, cobra.ShellCompDirective) {
	candidates := slices.Clone(words)
	for _, resource := range kinds {
		candidates = append(candidates, resource.Singular()+"/")
	}
	candidates = startingWith(typed, candidates)
	if len(candidates) == 1 && slices.Contains(words, candidates[0]) {
		return candidates, cobra.ShellCompDirectiveNoFileComp
	}
	return candidates, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func (f Flags) completeNamespaces(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, f.list(cmd.Context(), corev1.SchemeGroupVersion.WithResource("namespaces"), "", "")), cobra.ShellCompDirectiveNoFileComp
}

// list returns the names of a kind's objects, or nothing after an error, since a shell has nowhere to show one.
func (f Flags) list(ctx context.Context, resource schema.GroupVersionResource, namespace, prefix string) (found []string) {
	config, err := f.ToRESTConfig()
	if err != nil {
		return nil
	}
	client, err := metadata.NewForConfig(config)
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, CompletionTimeout)
	defer cancel()
	list, err := client.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil
	}
	for _, object := range list.Items {
		found = append(found, prefix+object.Name)
	}
	return found
}

func startingWith(typed string, candidates []string) []string {
	return slices.DeleteFunc(candidates, func(candidate string) bool { return !strings.HasPrefix(candidate, typed) })
}

// CompleteFlag sets how the value of a flag is completed.
func CompleteFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}
