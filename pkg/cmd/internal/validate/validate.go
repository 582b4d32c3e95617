package validate

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Objects checks a set that would be applied together, and returns a result for each, in order. namespace is that of the
// objects that name none. What they refer to is taken into account if it is among them, and is otherwise assumed to exist.
func Objects(ctx context.Context, objects []manifest.Object, namespace string) ([]Result, error) {
	all := &set{byName: map[name]*subject{}}
	all.hasSuperStream = slices.ContainsFunc(objects, func(o manifest.Object) bool {
		return o.GroupVersionKind().GroupKind() == kinds.SuperStream.GroupKind()
	})
	subjects := make([]*subject, len(objects))
	for i, object := range objects {
		subjects[i] = &subject{Object: object, set: all, kind: kinds.Find(object.GroupVersionKind().GroupKind())}
		subjects[i].Unstructured = object.DeepCopy()
		if err := subjects[i].admit(ctx, namespace); err != nil {
			return nil, err
		}
		all.add(subjects[i], namespace)
	}
	results := make([]Result, len(subjects))
	for i, s := range subjects {
		if s.admitted {
			s.checkAnnotationKeys()
			checkers[s.kind].check(ctx, s)
		}
		results[i] = s.result()
	}
	return results, nil
}

// subject is an object that is being checked.
type subject struct {
	manifest.Object
	check.Findings

	set *set
	// kind is nil for an object that is not ours.
	kind *kinds.Resource
	// isOurConfigMap marks one that is checked, though its kind is not ours.
	isOurConfigMap bool
	// admitted means that the object fits its schema, once unknown fields are pruned.
	admitted bool
	// generated means that the name was made up from generateName.
	generated bool
}

func (s *subject) admit(ctx context.Context, namespace string) error {
	if s.kind == nil {
		s.checkForeignKind()
		s.checkIfOurConfigMap(namespace)
		return nil
	}
	for _, repeated := range s.RepeatedKeys {
		s.At("").Warn("%s, and the last value counts; remove one, or put --- between two objects", repeated)
	}
	if !s.kind.HasVersion(s.GroupVersionKind().Version) {
		s.At("apiVersion").Unsupported("use %s", s.kind.GroupVersion())
		return nil
	}
	if text, err := s.MarshalJSON(); err != nil || len(text) > manifest.MaxSize {
		s.At("").Invalid("is larger than the %d MiB that the API server takes; split it", manifest.MaxSize>>20)
		return nil //nolint:nilerr // It came as JSON.
	}
	admitter, err := admitters[s.GroupVersionKind()]()
	if err != nil {
		return err
	}
	s.generated = s.GetName() == ""
	verdict := admitter.Admit(ctx, s.Unstructured, namespace)
	for _, path := range verdict.Unknown {
		s.At(path).Invalid("is an unknown field%s; correct or remove it", typo.InField(checkers[s.kind].sample, path))
	}
	s.refuse("", verdict.Faults)
	s.admitted = len(verdict.Faults) == 0
	return nil
}

// refuse records the API server's faults, whose paths start below a prefix.
func (s *subject) refuse(prefix string, faults field.ErrorList) {
	var root *field.Path
	for _, fault := range faults {
		path := strings.TrimPrefix(fault.Field, root.String())
		message := strings.ReplaceAll(fault.ErrorBody(), path+" in body ", "")
		// The API server adds that its rules were not run. That is no fault of its own, and alone has neither field nor value.
		if len(faults) == 1 || path != "" || fault.BadValue != nil {
			s.At(prefix+path).Invalid("%s", message)
		}
	}
}

func (s *subject) warnOf(warnings []check.Finding) {
	for _, w := range warnings {
		s.At(w.Field).Warn("%s", w.Message)
	}
}
