// Package dispatcherinputs says what the dispatchers' revisions are made of, and whether one can be run.
package dispatcherinputs

import (
	"fmt"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
)

// Settings is the source that is not a trust bundle.
var Settings = revision.Source{Kind: revision.ConfigMap, Name: names.DispatcherSettings}

// Series returns the dispatchers' revisions. It has no owner, so that it outlives a deleted Millrace object and the counter can be recovered.
func Series(systemNamespace string) revision.Series {
	return revision.Series{Namespace: systemNamespace, ID: "dispatcher"}
}

// Of lists the inputs.
func Of(spec operatorv1alpha1.DispatcherSpec) []revision.Input {
	inputs := []revision.Input{{Source: Settings}}
	for _, bundle := range spec.TrustBundles {
		kind := revision.ConfigMap
		if bundle.Kind == "Secret" {
			kind = revision.Secret
		}
		inputs = append(inputs, revision.Input{Source: revision.Source{Kind: kind, Name: bundle.Name}, Optional: bundle.Optional})
	}
	return inputs
}

// Check parses a revision as its pods will. It returns the keys that hold certificates, for each trust bundle.
func Check(snapshot revision.Snapshot) (map[revision.Source][]string, error) {
	keys := map[revision.Source][]string{}
	for _, source := range snapshot.Sources() {
		var err error
		if data := snapshot[source].Data(); source == Settings {
			_, err = settings.ParseDispatcher(data)
		} else {
			var bundle settings.TrustBundle
			bundle, err = settings.ParseTrustBundle(data)
			keys[source] = bundle.Keys
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
	}
	return keys, nil
}
