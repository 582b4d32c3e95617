package podreports

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

const fetchTimeout = podstatus.Hold + 5*time.Second

func portOf(pod *corev1.Pod) string {
	if isDispatcher(pod) {
		return strconv.Itoa(podstatus.Port)
	}
	return strconv.Itoa(podstatus.ArgoPort)
}

// NewFetch reads a pod by its address, or from outside the cluster through the API server.
func NewFetch(c *cluster.Cluster) Fetch {
	direct := &http.Client{
		Transport:     &http.Transport{DialContext: (&net.Dialer{Timeout: 2 * time.Second}).DialContext, IdleConnTimeout: time.Minute},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return func(ctx context.Context, pod *corev1.Pod, cursor string) (report podstatus.Report, err error) {
		ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
		defer cancel()

		var body io.ReadCloser
		if c.InPod {
			body, err = openDirectly(ctx, direct, pod, cursor)
		} else {
			body, err = c.Kube.CoreV1().Pods(pod.Namespace).
				ProxyGet("http", pod.Name, portOf(pod), podstatus.Path, map[string]string{podstatus.CursorParam: cursor}).Stream(ctx)
		}
		if err != nil {
			return report, err
		}
		defer body.Close()

		limit := sizeLimit(pod, c.Namespace)
		data, err := io.ReadAll(io.LimitReader(body, int64(limit)))
		if err != nil {
			return report, err
		}
		return decode(data, limit)
	}
}

// decode parses a report. It counts before it allocates, since "{}" takes far more room as a struct than as text.
func decode(data []byte, limit int) (report podstatus.Report, err error) {
	const leastPerValue = 24
	if bytes.Count(data, []byte(","))*leastPerValue > limit || bytes.Count(data, []byte("{"))*perEntry > limit {
		return report, errors.New("the answer has too many entries")
	}
	err = json.Unmarshal(data, &report)
	return report, err
}

func openDirectly(ctx context.Context, client *http.Client, pod *corev1.Pod, cursor string) (io.ReadCloser, error) {
	target := url.URL{
		Scheme:   "http",
		Host:     net.JoinHostPort(pod.Status.PodIP, portOf(pod)),
		Path:     podstatus.Path,
		RawQuery: url.Values{podstatus.CursorParam: {cursor}}.Encode(),
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return response.Body, nil
}
