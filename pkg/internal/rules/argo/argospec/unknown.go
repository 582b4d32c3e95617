package argospec

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
)

// field is a name in a block, which the block's type may or may not have.
type field struct {
	in   *jsonshape.Block
	name string
}

func (f field) path() string { return f.in.Path + "." + f.name }
func (f field) value() any   { return f.in.Values[f.name] }

// shape returns the field's type without pointers, or nil for an unknown field.
func (f field) shape() reflect.Type {
	t := f.in.Known[f.name]
	if t != nil && t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// maxUnknown bounds the work on one spec. A spec with more is refused, since one of the rest could be unsafe to ignore.
const maxUnknown = 2000

// unknownFields holds the unknown fields of one spec.
type unknownFields struct {
	fields []field
	// areAllowed means that the object has kinds.IgnoreUnknownAnnotation.
	areAllowed bool
}

// collect finds the unknown fields in a spec that has been decoded into the type t.
func (u *unknownFields) collect(spec any, t reflect.Type) {
	jsonshape.Member{Path: "spec", Value: spec, Type: t}.Walk(func(m jsonshape.Member) {
		if m.Type == nil {
			u.fields = append(u.fields, field{m.In, m.Name})
		}
	})
}

// report warns of each field, or refuses it if ignoring it is unsafe. It follows the spec's other checks, which tell what is required.
func (u unknownFields) report(findings *check.Findings) {
	if !u.areAllowed && !findings.At("spec").Within(len(u.fields), maxUnknown, "unknown fields") {
		return
	}
	faults := slices.Clone(findings.Invalid)
	isMissing := func(f field) bool {
		return f.value() == nil && slices.ContainsFunc(faults, func(fault check.Finding) bool { return fault.Field == f.path() || fault.Field == f.in.Path })
	}
	for _, f := range u.fields[:min(len(u.fields), maxUnknown)] {
		at, meant := findings.At(f.path()), f.meant()
		switch {
		case f.isOfWholeContainer():
			at.Warn("has no effect; a template sets only resources, imagePullPolicy, securityContext, volumeMounts, env and envFrom")
		case slices.ContainsFunc(meant, isMissing):
			at.Invalid("is an unknown field%s; correct it", f.hint(meant))
		case !u.areAllowed && f.isUnsafeToIgnore(meant):
			at.Invalid("is an unknown field%s, and is not ignored since it seems to authenticate, verify or filter; correct or remove it", f.hint(meant))
		default:
			at.Warn("is an unknown field%s, and is ignored", f.hint(meant))
		}
	}
}

// isOfWholeContainer reports whether it is one of the fields of a Kubernetes container, which older manifests have in their templates.
func (f field) isOfWholeContainer() bool {
	return f.in.Type == reflect.TypeFor[eventsv1alpha1.Container]() && jsonshape.Fields(reflect.TypeFor[corev1.Container]())[f.name] != nil
}

// meant returns the field of which an unknown one is a misspelling, and those of its name in the blocks around it.
// One that is set already counts only if it is a guard, since a second filter or secret must not be lost.
func (f field) meant() (meant []field) {
	if name := typo.NearestField(f.name, f.in.Type); name != "" {
		meant = append(meant, field{f.in, name})
	}
	for _, other := range neighbours(f.in) {
		candidate := field{other, f.name}
		if t := candidate.shape(); t != nil && hasShape(f.value(), t) {
			meant = append(meant, candidate)
		}
	}
	return slices.DeleteFunc(meant, func(other field) bool { return other.value() != nil && !other.isGuard() })
}

func (f field) hint(meant []field) string {
	names := make([]string, len(meant))
	for i, other := range meant {
		names[i] = strings.TrimPrefix(other.path(), f.in.Path+".")
	}
	return typo.Hint(strings.Join(names, " or "))
}

// neighbours returns the blocks that a slip in indentation leads to: those directly in this one, and all that hold it.
func neighbours(b *jsonshape.Block) (all []*jsonshape.Block) {
	for _, name := range slices.Sorted(maps.Keys(b.Known)) {
		f := field{b, name}
		values, isWritten := f.value().(map[string]any)
		// Any block might have a name or a key, so those of a Secret's reference prove nothing.
		if t := f.shape(); t.Kind() == reflect.Struct && t != secretKey && (isWritten || isGuardType(t) || t == podTemplate) {
			all = append(all, jsonshape.NewBlock(f.path(), t, values, b))
		}
	}
	for outer := b.Parent; outer != nil; outer = outer.Parent {
		all = append(all, outer)
	}
	return all
}

// hasShape reports whether a value has roughly the shape of a type.
func hasShape(value any, t reflect.Type) bool {
	_, isMap := value.(map[string]any)
	_, isList := value.([]any)
	if jsonshape.DecodesItself(t) && t != reflect.TypeFor[runtime.RawExtension]() {
		return !isMap && !isList
	}
	return isMap == (t.Kind() == reflect.Struct || t.Kind() == reflect.Map) && isList == (t.Kind() == reflect.Slice)
}
