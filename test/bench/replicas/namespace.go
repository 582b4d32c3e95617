package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net/netip"
	"os/exec"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/internal/procfs"
)

// dispatcherName is that of a namespace dispatcher's Service, and of the ConfigMap with its size.
const dispatcherName = "imc-dispatcher"

const setupTime = 3 * time.Minute

// namespace is one that this program has made.
type namespace string

type pod struct {
	procfs.Process

	name     string
	address  netip.Addr
	restarts int32
}

func createNamespace() (namespace, error) {
	name, err := namespace("default").kubectl([]byte(`{"apiVersion": "v1", "kind": "Namespace", "metadata": {"generateName": "millrace-bench-"}}`),
		"create", "-f", "-", "-o", "jsonpath={.metadata.name}")
	if err != nil {
		return "", err
	}
	n := namespace(name)
	owner.Cleanup(func() {
		if _, err := n.kubectl(nil, "delete", "namespace", name, "--wait=false"); err != nil {
			log.Print(err)
		}
	})
	return n, nil
}

func (n namespace) kubectl(input []byte, args ...string) (string, error) {
	var messages bytes.Buffer
	command := exec.CommandContext(owner.Context(), "kubectl", append([]string{"-n", string(n)}, args...)...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &messages
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("kubectl -n %s %s: %w: %s", n, strings.Join(args, " "), err, &messages)
	}
	return string(output), nil
}

// create returns once the sources and the readers among the objects are Ready.
func (n namespace) create(all []objects.Map) error {
	manifests, err := objects.Manifests(all)
	if err != nil {
		return err
	}
	if _, err := n.kubectl(manifests, "create", "-f", "-"); err != nil {
		return err
	}
	const kinds = "eventsources,sensors,subscriptions.messaging.knative.dev"
	if _, err := n.kubectl(nil, "wait", "--for=condition=Ready", "--timeout", setupTime.String(), "--all", kinds); err != nil {
		causes, _ := n.kubectl(nil, "get", kinds, "-o", `jsonpath={range .items[*]}{.metadata.name}: {.status.conditions[?(@.type=="Ready")].message}{"\n"}{end}`)
		return fmt.Errorf("%w%s", err, causes)
	}
	return nil
}

func (n namespace) serviceAddress(name string) (string, error) {
	return n.kubectl(nil, "get", "service", name, "-o", "jsonpath={.spec.clusterIP}:{.spec.ports[0].port}")
}

// awaitPods returns the pods once there are exactly count, and all are ready.
func (n namespace) awaitPods(selector string, count int) ([]pod, error) {
	for start := time.Now(); time.Since(start) < setupTime; time.Sleep(time.Second) {
		output, err := n.kubectl(nil, "get", "pods", "-l", selector, "-o", "json")
		if err != nil {
			return nil, err
		}
		var list corev1.PodList
		if err := json.Unmarshal([]byte(output), &list); err != nil {
			return nil, err
		}
		if ready := readyPods(list.Items); len(ready) == count && len(list.Items) == count {
			return ready, nil
		}
	}
	return nil, fmt.Errorf("%s does not get %d ready pods with %s", n, count, selector)
}

// readyPods leaves out a pod whose process is gone, which the kubelet reports only later.
func readyPods(all []corev1.Pod) (ready []pod) {
	for _, p := range all {
		if p.DeletionTimestamp != nil || len(p.Status.ContainerStatuses) == 0 || !p.Status.ContainerStatuses[0].Ready {
			continue
		}
		container := p.Status.ContainerStatuses[0]
		if process, err := procfs.Find(container.ContainerID); err == nil {
			address, _ := netip.ParseAddr(p.Status.PodIP)
			ready = append(ready, pod{process, p.Name, address, container.RestartCount})
		}
	}
	return ready
}
