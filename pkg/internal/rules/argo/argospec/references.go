package argospec

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

// References is what a spec names in Secrets and ConfigMaps.
type References struct {
	// Keys is sorted, and has each once.
	Keys []keys.Ref
	// places has the first field that names each key.
	places map[keys.Ref]check.At
	// contentChecks need the keys' values.
	contentChecks []func(keys.Reader)
}

// FindReferences checks and collects the selectors that stand anywhere in a spec, except in its pod template.
// Going by type, it cannot miss a field that is added later.
func FindReferences(at check.At, spec any) References {
	r := References{places: map[keys.Ref]check.At{}}
	r.walk(at, reflect.ValueOf(spec))
	slices.SortFunc(r.Keys, func(a, b keys.Ref) int { return cmp.Compare(a.Path(), b.Path()) })
	return r
}

func (r *References) walk(at check.At, value reflect.Value) {
	value = reflect.Indirect(value)
	switch value.Kind() {
	case reflect.Struct:
		if !r.visit(at, value.Interface()) {
			return
		}
		for field, inner := range value.Fields() {
			if name := jsonshape.Name(field); field.Anonymous {
				r.walk(at, inner)
			} else if field.IsExported() && name != "-" {
				r.walk(at.Field(name), inner)
			}
		}
	case reflect.Map:
		names := value.MapKeys()
		slices.SortFunc(names, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
		for _, name := range names {
			r.walk(at.Field(name.String()), value.MapIndex(name))
		}
	case reflect.Slice:
		for i := 0; i < value.Len() && value.Type().Elem().Kind() != reflect.Uint8; i++ {
			r.walk(at.Index(i), value.Index(i))
		}
	default:
	}
}

// visit reports whether there is more to find inside a value.
func (r *References) visit(at check.At, value any) bool {
	switch value := value.(type) {
	case eventsv1alpha1.Template:
		return false
	case corev1.SecretKeySelector:
		r.add(at, keys.Ref{Kind: keys.Secret, Name: value.Name, Key: value.Key})
	case corev1.ConfigMapKeySelector:
		r.add(at, keys.Ref{Kind: keys.ConfigMap, Name: value.Name, Key: value.Key})
	case eventsv1alpha1.TLS:
		r.contentChecks = append(r.contentChecks, func(read keys.Reader) {
			_, err := read.TLS(&value)
			at.Check(err)
		})
	case eventsv1alpha1.Endpoint:
		if value.ServerCertSecret != nil {
			r.contentChecks = append(r.contentChecks, func(read keys.Reader) {
				_, err := read.KeyPair(value.ServerCertSecret, value.ServerKeySecret)
				at.Field("serverCertSecret").Check(err)
			})
		}
	}
	return true
}

func (r *References) add(at check.At, ref keys.Ref) {
	if at.Require("name", ref.Name != "") {
		checkFormat(at.Field("name"), ref.Name, validation.IsDNS1123Subdomain)
	}
	if at.Require("key", ref.Key != "") {
		checkFormat(at.Field("key"), ref.Key, validation.IsConfigMapKey)
	}
	if _, known := r.places[ref]; !known {
		r.Keys, r.places[ref] = append(r.Keys, ref), at
	}
}

func checkFormat(at check.At, value string, faultsOf func(string) []string) {
	if faults := faultsOf(value); len(faults) > 0 {
		at.Invalid("is %q; %s", value, strings.Join(faults, "; "))
	}
}

// SourceOf returns the object that holds a key.
func SourceOf(ref keys.Ref) revision.Source {
	if ref.Kind == keys.Secret {
		return revision.Source{Kind: revision.Secret, Name: ref.Name}
	}
	return revision.Source{Kind: revision.ConfigMap, Name: ref.Name}
}

// Inputs returns an input for each object that is named, limited to the keys that are.
func (r References) Inputs() []revision.Input {
	var inputs []revision.Input
	for _, ref := range r.Keys {
		if len(inputs) == 0 || inputs[len(inputs)-1].Source != SourceOf(ref) {
			inputs = append(inputs, revision.Input{Source: SourceOf(ref)})
		}
		last := &inputs[len(inputs)-1]
		last.Keys = append(last.Keys, ref.Key)
	}
	return inputs
}

// BlameMissing records an input that is missing, at the field that names it.
func (r References) BlameMissing(missing *revision.MissingError) {
	for _, ref := range r.Keys {
		if SourceOf(ref) == missing.Source && (missing.Key == "" || missing.Key == ref.Key) {
			r.places[ref].Check(missing)
			return
		}
	}
}

// CheckContent checks the certificates among the keys, and adds to the findings that FindReferences was given.
func (r References) CheckContent(snapshot revision.Snapshot) {
	for _, checkOne := range r.contentChecks {
		checkOne(KeysOf(snapshot))
	}
}

// KeysOf reads the keys in a snapshot. One that it lacks is empty.
func KeysOf(snapshot revision.Snapshot) keys.Reader {
	return func(ref keys.Ref) ([]byte, error) { return snapshot[SourceOf(ref)].Data()[ref.Key], nil }
}
