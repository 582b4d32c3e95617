package inputstatus

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func TestAFullListKeepsWhatThePodsConfirm(t *testing.T) {
	t.Parallel()
	var stored []string
	for i := range maxConfirmed {
		stored = append(stored, fmt.Sprintf("a%04d", i))
	}
	pod := podstatus.Inputs{Routes: map[string]podstatus.RouteAuth{stored[0]: {Accepted: true}, "z": {Accepted: true}}}
	_, confirmed := Judge("sensor", &metav1.ObjectMeta{}, stored, []podstatus.Inputs{pod, pod})
	assert.Equal(t, append(stored[:maxConfirmed-1], "z"), confirmed)

	_, confirmed = Judge("sensor", &metav1.ObjectMeta{}, nil, nil)
	assert.Nil(t, confirmed)
}
