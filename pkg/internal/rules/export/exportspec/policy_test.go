package exportspec

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPolicysVerdictNamesTheField(t *testing.T) {
	for spec, wanted := range map[string]string{
		`targetRef: {group: apps, kind: Service, name: shop}`:      "Invalid .*targetRef",
		`targetRef: {kind: Service, name: shop, namespace: other}`: "Invalid .*targetRef.namespace",
		`targetRef: {kind: Service, name: shop, namespace: team}`:  "Accepted $",
		onExport + `protocol: http`:                                "Invalid .*spec.protocol",
		onExport + `protocolVersion: HTTP3`:                        "Invalid .*spec.protocolVersion",
		onExport + `protocolVersion: GRPC`:                         "Accepted $",
		onService + `protocol: HTTPS`:                              "Accepted .*no effect",
		onExport + `healthCheck: {intervalSeconds: 4}`:             "Invalid .*intervalSeconds",
		onExport + `healthCheck: {timeoutSeconds: 121}`:            "Invalid .*timeoutSeconds",
		onExport + `healthCheck: {timeoutSeconds: 30}`:             "Accepted .*below intervalSeconds",
		onExport + `healthCheck: {healthyThresholdCount: 1}`:       "Invalid .*healthyThresholdCount",
		onExport + `healthCheck: {unhealthyThresholdCount: 11}`:    "Invalid .*unhealthyThresholdCount",
		onExport + `healthCheck: {port: 0}`:                        "Invalid .*port",
		onExport + `healthCheck: {protocol: TCP}`:                  "Invalid .*healthCheck.protocol",
		onExport + `healthCheck: {protocolVersion: GRPC}`:          "Invalid .*healthCheck.protocolVersion",
		onExport + `healthCheck: {path: "/a b"}`:                   "Invalid .*path",
		onExport + `healthCheck: {statusMatch: "2[0-9]+"}`:         "Invalid .*statusMatch",
		onExport + `healthCheck: {statusMatch: "200,300-399"}`:     "Accepted $",
	} {
		verdict := Judge(policy(t, "p", spec), nil, true)
		assert.Regexp(t, "^"+wanted, verdict.Reason+" "+verdict.Message, spec)
	}
}

func TestAHealthChecksTextsAreAcceptedUpToAWSsLimits(t *testing.T) {
	for field, longest := range map[string]string{"path": strings.Repeat("/a", maxPath/2), "statusMatch": strings.Repeat("200,", maxStatusMatch/4-1) + "2000"} {
		check := func(text string) error {
			return CheckPolicy(policy(t, "p", fmt.Sprintf("%s healthCheck: {%s: %q}", onExport, field, text))).Err()
		}
		require.NoError(t, check(longest))
		assert.Regexp(t, fmt.Sprintf("^spec.healthCheck.%s: .*at most %d ", field, len(longest)), check(longest+"0"))
	}
}
