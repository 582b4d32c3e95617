package triggerspec

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
)

// sourceObject is the object of a source, as far as the spec tells.
type sourceObject struct {
	at check.At
	// json is nil when the object is known only in the pod.
	json []byte
	// parameters may supply what it lacks.
	parameters []eventsv1alpha1.Parameter
}

func checkObjectSource(at check.At, source *eventsv1alpha1.ObjectSource, later writtenLater) sourceObject {
	if source == nil {
		at.Require("source", later("source"))
		return sourceObject{}
	}
	at = at.Field("source")
	used := ""
	for _, field := range []struct {
		name          string
		isSet, served bool
	}{
		{"s3", source.S3 != nil, false}, {"file", source.File != nil, false}, {"url", source.URL != nil, false}, {"git", source.Git != nil, false},
		{"inline", source.Inline != nil, true}, {"configmap", source.ConfigMap != nil, true}, {"resource", source.Resource != nil, true},
	} {
		switch {
		case !field.served && (field.isSet || later("source."+field.name) && !later("source.resource")):
			at.Field(field.name).Unsupported("put the object in resource, inline or configmap")
			used = field.name
		case !field.isSet:
		case used != "":
			at.Field(field.name).Warn("has no effect beside %s", used)
		default:
			used = field.name
		}
	}
	object := sourceObject{at: at.Field(used)}
	var err error
	switch {
	case later("source"):
	case used == "":
		at.Invalid("is empty; set resource, inline or configmap")
	case used == "inline":
		object.json, err = manifest.ToJSON(*source.Inline)
	case used == "resource":
		object.json, err = manifest.ToJSON(string(source.Resource.Raw))
	}
	object.at.Check(err)
	return object
}

// field returns the text at a path, and whether every firing will find the same there.
func (o sourceObject) field(path string) (text string, isFinal bool) {
	written := slices.ContainsFunc(o.parameters, func(p eventsv1alpha1.Parameter) bool { return strings.HasPrefix(path+".", p.Dest+".") })
	return gjson.GetBytes(o.json, path).String(), o.json != nil && !written
}

func (o sourceObject) lacks(path string) bool {
	text, isFinal := o.field(path)
	return isFinal && text == ""
}

func (o sourceObject) require(path string) {
	if o.lacks(path) {
		o.at.Invalid("the object needs %s", path)
	}
}

func (o sourceObject) requireName(mayBeGenerated bool) {
	if !mayBeGenerated {
		o.require("metadata.name")
	} else if o.lacks("metadata.name") && o.lacks("metadata.generateName") {
		o.at.Invalid("the object needs metadata.name or metadata.generateName")
	}
}

func (o sourceObject) requireKind(equal func(a, b string) bool, kinds ...string) {
	if kind, isFinal := o.field("kind"); isFinal && !slices.ContainsFunc(kinds, func(allowed string) bool { return equal(kind, allowed) }) {
		o.at.Invalid("the kind is %q; this operation needs %s", kind, strings.Join(kinds, " or "))
	}
}
