package export

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func write(out io.Writer, format kube.Format, r *result) error {
	if format != "" {
		return format.Print(out, r)
	}
	var text strings.Builder
	line := func(indent int, format string, args ...any) {
		terminal.Line(&text, strings.Repeat("  ", indent)+format, args...)
	}
	detail := func(label, value string) {
		if value != "" {
			line(2, "%s: %s", label, value)
		}
	}

	line(0, "ServiceExport %s/%s: %s", r.Namespace, r.Name, r.Reason)
	if r.Message != "" {
		line(1, "%s", r.Message)
	}
	if len(r.Groups) > 0 {
		line(0, "")
		line(0, "Wanted:")
	}
	for _, group := range r.Groups {
		line(1, "%s", describeShape(group.Shape))
		detail("health check", describeHealthCheck(&group.HealthCheck))
		detail("tags", labels.Set(group.Tags).String())
		line(2, "targets (%d): %s", len(group.Targets), describeTargets(group.Targets))
		detail("at the readiness gate", describeTargets(group.Gated))
	}
	switch {
	case len(r.Changes) > 0:
		line(0, "")
		line(0, "Changes:")
	case r.Changes != nil:
		line(0, "")
		line(0, "No changes.")
	}
	for _, change := range r.Changes {
		line(1, "%s %s (%s)", change.Action, change.Name, describeShape(change.Shape))
		detail("arn", change.ARN)
		detail("targets", describeTargets(change.Targets))
		detail("health check", describeHealthCheck(change.HealthCheck))
		detail("tags", labels.Set(change.Tags).String())
		detail("tag keys", strings.Join(change.TagKeys, ","))
		detail("waits for", change.WaitsFor)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func describeShape(s targetgroup.Shape) string {
	return fmt.Sprintf("port %d, %s, %s", s.Port, strings.TrimSpace(s.Protocol+" "+s.ProtocolVersion), s.AddressType)
}

func describeHealthCheck(h *targetgroup.HealthCheck) string {
	switch {
	case h == nil:
		return ""
	case !h.Enabled:
		return "off"
	}
	port := "each target's port"
	if h.Port != 0 {
		port = "port " + strconv.Itoa(int(h.Port))
	}
	return fmt.Sprintf("%s %s %s on %s expects %s, every %ds within %ds; healthy after %d, unhealthy after %d", h.Protocol, h.ProtocolVersion,
		h.Path, port, h.StatusMatch, h.IntervalSeconds, h.TimeoutSeconds, h.HealthyThresholdCount, h.UnhealthyThresholdCount)
}

func describeTargets(targets []targetgroup.Target) string {
	texts := make([]string, len(targets))
	for i, target := range targets {
		texts[i] = target.String()
	}
	return strings.Join(texts, " ")
}
