package argospec

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
)

// A guard is a field that authenticates, verifies or filters. An object must not run without one that its author meant it to have.
var (
	secretKey   = reflect.TypeFor[corev1.SecretKeySelector]()
	podTemplate = reflect.TypeFor[eventsv1alpha1.Template]()

	credentialTypes = []reflect.Type{
		secretKey, reflect.TypeFor[eventsv1alpha1.TLS](), reflect.TypeFor[eventsv1alpha1.SASL](),
		reflect.TypeFor[eventsv1alpha1.BasicAuth](), reflect.TypeFor[eventsv1alpha1.NATSAuth](),
		reflect.TypeFor[eventsv1alpha1.GitHubApp](), reflect.TypeFor[[]eventsv1alpha1.SecureHeader](),
	}
	filterTypes = []reflect.Type{
		reflect.TypeFor[eventsv1alpha1.EventFilter](), reflect.TypeFor[eventsv1alpha1.ResourceFilter](), reflect.TypeFor[eventsv1alpha1.Filters](),
	}
	// guardNames are the guards that their type does not give away.
	guardNames = []string{
		"conditions", "enableSSLVerification", "events", "exclusionDates", "filtersLogicalOperator", "namespace", "serviceAccountName", "username",
	}
	// guardWords give away a made-up or outdated name for a guard, such as hmacSecret or serverCertPath.
	guardWords = []string{
		"account", "auth", "authentication", "authorization", "cert", "certificate", "condition", "credential", "expr", "expression",
		"filter", "hmac", "password", "sasl", "secret", "signature", "ssl", "tls", "token", "verification", "verify",
	}
	// guardPhrases do the same with two words, each of which is harmless alone.
	guardPhrases = regexp.MustCompile(`(?i)(api|signing)[-_]?key|(label|field)[-_]?selector`)
	// settingsTypes describe pods, Services and managed buses, where those words have other meanings.
	settingsTypes = []reflect.Type{
		podTemplate, reflect.TypeFor[eventsv1alpha1.Service](), reflect.TypeFor[eventsv1alpha1.JetStreamBus](), reflect.TypeFor[eventsv1alpha1.NATSBus](),
	}
	// captions are the unknown fields that cannot change what a filter lets pass.
	captions = []string{"name", "description", "comment"}

	words = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
)

func isGuardType(t reflect.Type) bool {
	return slices.Contains(credentialTypes, t) || slices.Contains(filterTypes, t)
}

// isGuard reports whether a known field is a guard.
func (f field) isGuard() bool {
	return isGuardType(f.shape()) || isGuardType(f.in.Type) || slices.Contains(guardNames, f.name)
}

// isUnsafeToIgnore reports whether an unknown field may have been meant as a guard. meant has those that it may stand for.
func (f field) isUnsafeToIgnore(meant []field) bool {
	switch {
	case isEmpty(f.value()), slices.ContainsFunc(meant, func(other field) bool { return reflect.DeepEqual(other.value(), f.value()) }):
		return false
	case isWithin(f.in, filterTypes):
		return !slices.Contains(captions, f.name)
	case len(meant) > 0:
		return slices.ContainsFunc(meant, field.isGuard)
	case isWithin(f.in, settingsTypes):
		return false
	}
	inner, _ := f.value().(map[string]any)
	for name := range inner {
		if hasGuardWord(name) {
			return true
		}
	}
	return hasGuardWord(f.name)
}

func isWithin(b *jsonshape.Block, types []reflect.Type) bool {
	return b != nil && (slices.Contains(types, b.Type) || isWithin(b.Parent, types))
}

func hasGuardWord(name string) bool {
	return guardPhrases.MatchString(name) || slices.ContainsFunc(words.FindAllString(name, -1), func(word string) bool {
		word = strings.ToLower(word)
		return slices.Contains(guardWords, word) || slices.Contains(guardWords, strings.TrimSuffix(word, "s"))
	})
}

// isEmpty reports whether a JSON value asks for nothing.
func isEmpty(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return len(value) == 0
	default:
		return value == nil || value == "" || value == false
	}
}
