package plan

import (
	"errors"
	"net/url"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// Print is the target that has a Service's requests printed.
const Print = "print"

// Mapping says where a Service is on this machine.
type Mapping struct {
	// Namespace is "" and Port 0 to match any.
	Name, Namespace string
	Port            int
	// Target is nil for Print. Its scheme may be empty.
	Target *url.URL

	key string
}

// Mappings is the value of the flag --service.
type Mappings []Mapping

// Set adds NAME[.NAMESPACE][:PORT]=TARGET.
func (m *Mappings) Set(text string) error {
	key, target, _ := strings.Cut(text, "=")
	host, port, hasPort := strings.Cut(strings.ToLower(key), ":")
	name, namespace, _, isName := names.SplitServiceHost(host)
	mapping := Mapping{key: key, Name: name, Namespace: namespace, Port: addresses.Port(port)}
	if !isName || len(validation.IsDNS1123Subdomain(host)) > 0 || hasPort && mapping.Port == 0 || target == "" {
		return errors.New("write it as NAME[.NAMESPACE][:PORT]=URL, such as shop=http://localhost:3000")
	}
	if target != Print {
		parsed, err := addresses.Parse(target, "")
		if err != nil || parsed.Hostname() == "" || addresses.Port(parsed.Hostname()) != 0 || parsed.Port() != "" && addresses.Port(parsed.Port()) == 0 {
			return errors.New("after = comes a URL such as http://localhost:3000, a host and port such as localhost:9092, or " + Print)
		}
		mapping.Target = parsed
	}
	*m = append(*m, mapping)
	return nil
}

// String lists the keys. It leaves out the targets, which may hold passwords.
func (m *Mappings) String() string {
	var keys []string
	for _, mapping := range *m {
		keys = append(keys, mapping.key)
	}
	return strings.Join(keys, ",")
}

// Type is for the flag's help.
func (*Mappings) Type() string { return "NAME=URL" }

// Ports returns the ports of the targets, which belong to the user's own programs.
func (m *Mappings) Ports() (ports []int) {
	for _, mapping := range *m {
		if mapping.Target != nil {
			ports = append(ports, addresses.Port(mapping.Target.Port()))
		}
	}
	return ports
}
