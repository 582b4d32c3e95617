// Package prometheusoperator stands in for that operator: it turns monitors and rules into Prometheus's files, with
// the pods that they select now. It knows only the fields that our monitors use, and refuses any other.
package prometheusoperator

import (
	"encoding/json"
	"fmt"
	"net"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/yaml"
)

// CRDs returns the three kinds, without schemas.
func CRDs() string {
	var all []string
	for _, kind := range []string{"ServiceMonitor", "PodMonitor", "PrometheusRule"} {
		all = append(all, fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %ss.monitoring.coreos.com},
  spec: {group: monitoring.coreos.com, scope: Namespaced, names: {kind: %s, plural: %[1]ss},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, strings.ToLower(kind), kind))
	}
	return strings.Join(all, "\n---\n")
}

type monitor struct {
	Selector            metav1.LabelSelector
	NamespaceSelector   struct{ Any bool }
	Endpoints           []endpoint
	PodMetricsEndpoints []endpoint
}

type endpoint struct {
	Port, Scheme                   string
	HonorLabels                    bool
	Authorization                  *struct{ Credentials corev1.SecretKeySelector }
	TLSConfig                      struct{ InsecureSkipVerify bool }
	Relabelings, MetricRelabelings []json.RawMessage
}

type scrapeConfig struct {
	Job           string            `json:"job_name"`
	Scheme        string            `json:"scheme,omitempty"`
	HonorLabels   bool              `json:"honor_labels"`
	Authorization map[string]string `json:"authorization,omitempty"`
	TLS           map[string]bool   `json:"tls_config"`
	Targets       []target          `json:"static_configs"`
	Relabel       []json.RawMessage `json:"relabel_configs"`
	MetricRelabel []json.RawMessage `json:"metric_relabel_configs"`
}

type target struct {
	Addresses []string          `json:"targets"`
	Labels    map[string]string `json:"labels"`
}

// Files takes a List of monitors and rules as JSON. Prometheus scrapes and evaluates every second.
func Files(t *testing.T, kube kubernetes.Interface, list string) map[string]string {
	t.Helper()
	var objects struct {
		Items []struct {
			Kind     string
			Metadata metav1.ObjectMeta
			Spec     json.RawMessage
		}
	}
	require.NoError(t, json.Unmarshal([]byte(list), &objects))
	files, configs := map[string]string{}, []scrapeConfig{}
	for _, object := range objects.Items {
		if object.Kind == "PrometheusRule" {
			files[object.Metadata.Name+".rules"] = string(object.Spec)
			continue
		}
		var m monitor
		require.NoError(t, yaml.UnmarshalStrict(object.Spec, &m))
		find := finder{t, kube, object.Metadata.Namespace, metav1.FormatLabelSelector(&m.Selector)}
		if m.NamespaceSelector.Any {
			find.namespace = metav1.NamespaceAll
		}
		for _, e := range m.Endpoints {
			configs = append(configs, configOf(t, kube, object.Metadata, e, find.behindServices(e.Port)))
		}
		for _, e := range m.PodMetricsEndpoints {
			configs = append(configs, configOf(t, kube, object.Metadata, e, find.pods(e.Port)))
		}
	}
	scrapes, err := json.Marshal(configs)
	require.NoError(t, err)
	files["prometheus.yml"] = `{global: {scrape_interval: 1s, evaluation_interval: 1s}, rule_files: ["*.rules"], scrape_configs: ` + string(scrapes) + "}"
	return files
}

func configOf(t *testing.T, kube kubernetes.Interface, owner metav1.ObjectMeta, e endpoint, targets []target) scrapeConfig {
	t.Helper()
	config := scrapeConfig{
		Job: owner.Namespace + "/" + owner.Name, Scheme: e.Scheme, HonorLabels: e.HonorLabels, Targets: targets,
		TLS:     map[string]bool{"insecure_skip_verify": e.TLSConfig.InsecureSkipVerify},
		Relabel: inSnakeCase(e.Relabelings), MetricRelabel: inSnakeCase(e.MetricRelabelings),
	}
	if e.Authorization != nil {
		secret, err := kube.CoreV1().Secrets(owner.Namespace).Get(t.Context(), e.Authorization.Credentials.Name, metav1.GetOptions{})
		require.NoError(t, err)
		config.Authorization = map[string]string{"credentials": string(secret.Data[e.Authorization.Credentials.Key])}
	}
	return config
}

func inSnakeCase(rules []json.RawMessage) (renamed []json.RawMessage) {
	rename := strings.NewReplacer(`"targetLabel"`, `"target_label"`, `"sourceLabels"`, `"source_labels"`)
	for _, rule := range rules {
		renamed = append(renamed, json.RawMessage(rename.Replace(string(rule))))
	}
	return renamed
}

type finder struct {
	t                   *testing.T
	kube                kubernetes.Interface
	namespace, selector string
}

func (f finder) behindServices(port string) (targets []target) {
	services, err := f.kube.CoreV1().Services(f.namespace).List(f.t.Context(), metav1.ListOptions{LabelSelector: f.selector})
	require.NoError(f.t, err)
	for _, service := range services.Items {
		for _, p := range service.Spec.Ports {
			if p.Name == port {
				targets = append(targets, finder{f.t, f.kube, service.Namespace, labels.FormatLabels(service.Spec.Selector)}.pods(p.TargetPort.StrVal)...)
			}
		}
	}
	return targets
}

var notInALabelName = regexp.MustCompile(`\W`)

func (f finder) pods(port string) (targets []target) {
	pods, err := f.kube.CoreV1().Pods(f.namespace).List(f.t.Context(), metav1.ListOptions{LabelSelector: f.selector, FieldSelector: "status.phase=Running"})
	require.NoError(f.t, err)
	for _, pod := range pods.Items {
		found := map[string]string{"namespace": pod.Namespace, "pod": pod.Name}
		for key, value := range pod.Labels {
			found["__meta_kubernetes_pod_label_"+notInALabelName.ReplaceAllString(key, "_")] = value
		}
		for _, p := range pod.Spec.Containers[0].Ports {
			if p.Name == port && pod.DeletionTimestamp == nil {
				targets = append(targets, target{[]string{net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(int(p.ContainerPort)))}, found})
			}
		}
	}
	return targets
}
