package admin

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// AwaitService asks the pod's own Service until it answers, and reports each fault and then none. A ready pod is not
// enough: DNS and the node's proxy learn of it later, and an event sent before then is refused.
func AwaitService(ctx context.Context, serviceURL string, report func(fault string)) {
	if serviceURL == "" {
		report("")
		return
	}
	client := &http.Client{Timeout: time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	_ = wait.PollUntilContextCancel(ctx, 200*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		fault := askService(ctx, client, serviceURL)
		if fault != "" {
			fault = fmt.Sprintf("%s %s", serviceURL, fault)
		}
		report(fault)
		return fault == "", nil
	})
}

// askService sends one request and describes its failure. The wording is constant, since it ends up in status.
func askService(ctx context.Context, client *http.Client, serviceURL string) (fault string) {
	request, err := http.NewRequestWithContext(ctx, http.MethodOptions, serviceURL, nil)
	if err != nil {
		return "is not a URL"
	}
	response, err := client.Do(request)
	if _, unresolved := errors.AsType[*net.DNSError](err); unresolved {
		return "does not resolve yet; if this lasts, check the cluster's DNS"
	}
	if err != nil {
		return "does not answer yet; if this lasts, check that network policies let the dispatcher reach itself"
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Sprintf("answers %d, so it does not lead to a dispatcher", response.StatusCode)
	}
	return ""
}
