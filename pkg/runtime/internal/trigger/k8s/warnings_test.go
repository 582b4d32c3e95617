package k8s

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2/textlogger"
)

// warner adds a warning to each answer.
type warner struct{ http.RoundTripper }

func (w warner) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.RoundTripper.RoundTrip(request)
	if err == nil {
		response.Header.Add("Warning", `299 - "container \"hunter2\" must not run as root"`)
	}
	return response, err
}

func TestAWarningOfTheServerIsNotLoggedForEachFiringNorWithItsValues(t *testing.T) {
	f := start(t)
	var log strings.Builder
	f.env.Log = textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(&log)))
	f.env.Kube = func() (*rest.Config, error) {
		config, err := f.Config()
		config.Wrap(func(next http.RoundTripper) http.RoundTripper { return warner{next} })
		return config, err
	}
	action, began := f.action(), time.Now()
	for number := range 20 {
		require.NoError(t, action.Run(t.Context(), attempt(number, "create", generatedJob)))
	}
	assert.Contains(t, log.String(), "container (omitted) must not run as root")
	assert.LessOrEqual(t, strings.Count(log.String(), "\n"), 1+int(time.Since(began).Minutes()))
}
