package triggerspec

import (
	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func describeK8s(t *eventsv1alpha1.K8sTrigger) Kind {
	return Kind{Parameters: &t.Parameters, EditsObject: true, Source: t.Source}
}

func checkK8s(at check.At, t *eventsv1alpha1.K8sTrigger, later writtenLater) {
	object := checkObjectSource(at, t.Source, later)
	if !later("patchStrategy") {
		checkPatchStrategy(at.Field("patchStrategy"), t, later)
	}
	if later("operation") {
		return
	}
	at.Field("operation").OneOf(t.Operation, "create", "update", "patch", "delete")
	if t.LiveObject && t.Operation != "update" {
		at.Field("liveObject").Warn("has no effect unless operation is update")
	}
	if !t.LiveObject || t.Operation != "update" {
		object.parameters = t.Parameters
	}
	object.require("apiVersion")
	object.require("kind")
	object.requireName(t.Operation == "" || t.Operation == "create")
}

func checkPatchStrategy(at check.At, t *eventsv1alpha1.K8sTrigger, later writtenLater) {
	switch {
	case t.PatchStrategy == "":
	case t.Operation != "patch" && !later("operation"):
		at.Warn("has no effect unless operation is patch")
	case t.PatchStrategy == string(types.JSONPatchType):
		at.Unsupported("a source holds an object and %s needs a list; use %s, or update with liveObject", types.JSONPatchType, types.MergePatchType)
	default:
		at.OneOf(t.PatchStrategy, string(types.MergePatchType), string(types.StrategicMergePatchType), string(types.ApplyYAMLPatchType))
	}
}
