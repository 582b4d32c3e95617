package names

import "strings"

// SplitServiceHost parses "name", "name.namespace", and "name.namespace.svc" with any cluster domain, into lower case.
// suffix is what follows the namespace. ok says only that a Service could have this host, as it does for example.com.
func SplitServiceHost(host string) (name, namespace, suffix string, ok bool) {
	name, rest, _ := strings.Cut(strings.ToLower(host), ".")
	namespace, suffix, _ = strings.Cut(rest, ".")
	return name, namespace, suffix, name != "" && (suffix == "" || suffix == "svc" || strings.HasPrefix(suffix, "svc."))
}
