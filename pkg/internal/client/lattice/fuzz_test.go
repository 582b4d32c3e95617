package lattice

import (
	"encoding/binary"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/stretchr/testify/require"

	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func FuzzAFailureIsOneShortLineWithoutAKey(f *testing.F) {
	const secret = "hunter2"
	f.Add(uint16(http.StatusForbidden), "AccessDeniedException", "", `{"message": "not hunter2\nbut"}`)
	f.Add(uint16(http.StatusTooManyRequests), "ThrottlingException", "99999999999", `{}`)
	f.Add(uint16(http.StatusServiceUnavailable), "", "-1", `{}`)
	f.Add(uint16(http.StatusBadRequest), "hun\xffter2", "", `{}`)
	f.Add(uint16(http.StatusBadRequest), "", "", `{"code": "hunter2\n`+strings.Repeat("é", 999)+`"}`)
	f.Add(uint16(http.StatusOK), "", "", `<html>hunter2`)
	f.Fuzz(func(t *testing.T, status uint16, code, retryAfter, body string) {
		c := newClient(Settings{
			Region: standin.Region, Endpoint: standin.Endpoint, Keys: Keys{AccessKeyID: standin.AccessKey, SecretAccessKey: secret},
			HTTPClient: clientFunc(func(*http.Request) (*http.Response, error) {
				header := http.Header{"X-Amzn-Errortype": {code}, "Retry-After": {retryAfter}}
				return &http.Response{StatusCode: int(status), Header: header, Body: io.NopCloser(strings.NewReader(body))}, nil
			}),
		})
		_, err := call(t.Context(), c, urgent, "List", c.api.ListTargetGroups, &vpclattice.ListTargetGroupsInput{})
		if err == nil {
			require.EqualValues(t, 2, status/100)
			return
		}
		failure, ok := errors.AsType[*callError](err)
		require.True(t, ok, err)
		require.NotContains(t, err.Error(), secret)
		require.NotContains(t, err.Error(), "\n")
		require.True(t, utf8.ValidString(err.Error()))
		require.LessOrEqual(t, max(len(failure.Code), len(failure.Message)), maxMessage)
		require.True(t, failure.retryAfter >= 0 && failure.retryAfter <= maxRetryAfter, failure.retryAfter)
	})
}

func FuzzARetiredGroupsPortsFitATagAndAreReadBack(f *testing.F) {
	f.Add([]byte{0x1f, 0x90, 0, 80})
	f.Add(slices.Repeat([]byte{0xff}, 100))
	f.Fuzz(func(t *testing.T, data []byte) {
		var g group
		for ; len(data) >= 2; data = data[2:] {
			g.ports = append(g.ports, binary.BigEndian.Uint16(data))
		}
		tags := g.retirementTags()
		require.LessOrEqual(t, len(tags[tagTargetPorts]), 256)
		require.Equal(t, g.ports[:min(len(g.ports), maxTaggedPorts)], taggedPorts(tags))
	})
}
