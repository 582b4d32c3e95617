package buspod

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/pflag"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
)

// Options configures the pod of an EventSource or a Sensor.
type Options struct {
	// Namespace and Name are the object's.
	Namespace, Name string
	// UID tells the object from an earlier one of that name. It may be empty.
	UID string
	// SpecFile holds the object's spec, and KeysDir the keys that it names.
	SpecFile, KeysDir string
	// Bus is an EventBus's status.config as JSON, and BusKeysDir holds the keys that it names.
	Bus, BusKeysDir string
	AdminListen     string
	// InProcess, if set, stands in for the files, the directories and the addresses.
	InProcess *inprocess.Pod `json:"-"`
}

// AddFlags binds the options to a command's flags.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.Namespace, "namespace", "", "the object's namespace")
	flags.StringVar(&o.Name, "name", "", "the object's name")
	flags.StringVar(&o.UID, "uid", "", "the object's UID, which keeps it from resuming where an earlier object of that name stopped")
	flags.StringVar(&o.SpecFile, "spec", "", "JSON or YAML file with the object's spec")
	flags.StringVar(&o.KeysDir, "keys-dir", "/argo-events", "directory with the Secret and ConfigMap keys that the spec names")
	flags.StringVar(&o.Bus, "bus", "", "the EventBus's status.config, as JSON")
	flags.StringVar(&o.BusKeysDir, "bus-keys-dir", "/etc/eventbus", "directory with the Secret keys that --bus names")
	flags.StringVar(&o.AdminListen, "admin-listen", fmt.Sprintf(":%d", podstatus.ArgoPort), "address for health, metrics and status")
}

// ReadSpec decodes the spec as the operator did: a key in the wrong case is unknown, and unknown keys are passed over.
func (o *Options) ReadSpec(into any) error {
	content, err := o.specText()
	if err == nil {
		content, err = yaml.ToJSON(content)
	}
	if err == nil {
		err = kjson.Unmarshal(content, into)
	}
	if err != nil {
		return fmt.Errorf("--spec: %w", err)
	}
	return nil
}

func (o *Options) busConfig() (config eventsv1alpha1.BusConfig, err error) {
	if err := json.Unmarshal([]byte(o.Bus), &config); err != nil {
		return config, fmt.Errorf("--bus: %w", err)
	}
	return config, nil
}
