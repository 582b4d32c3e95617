package streamspec

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

type streamSpec = rabbitmqv1alpha1.SuperStreamSpec

func keysOfSpec(spec streamSpec) ([]string, error) {
	var findings check.Findings
	spec.Name, spec.RabbitmqClusterReference.Name = "s", "mq"
	keys := Check(&findings, &rabbitmqv1alpha1.SuperStream{ObjectMeta: metav1.ObjectMeta{Name: "s"}, Spec: spec})
	return keys, findings.Err()
}

func TestAStreamIsServedUpToEachLimitAndRefusedPastIt(t *testing.T) {
	for refusal, past := range map[string]func(by int) streamSpec{
		"spec.partitions: is 1001; it must be from 1 to 1000": func(by int) streamSpec { return streamSpec{Partitions: int32(1000 + by)} },
		"spec.vhost: must have at most 255 bytes":             func(by int) streamSpec { return streamSpec{Vhost: strings.Repeat("v", 255+by)} },
		"spec.routingKeys[0]: makes a stream's name longer than 255 bytes": func(by int) streamSpec {
			return streamSpec{Partitions: 1, RoutingKeys: []string{strings.Repeat("k", 255-len("s-")+by)}}
		},
	} {
		_, err := keysOfSpec(past(0))
		require.NoError(t, err, refusal)
		_, err = keysOfSpec(past(1))
		assert.ErrorContains(t, err, refusal)
	}
}

func TestAHugeNumberOfPartitionsGivesNoKeys(t *testing.T) {
	keys, err := keysOfSpec(streamSpec{Partitions: math.MaxInt32})
	require.ErrorContains(t, err, "spec.partitions")
	assert.Empty(t, keys)
}

func sizeOf(text string) (int64, error) {
	var findings check.Findings
	options := OptionsOf(&findings, &metav1.ObjectMeta{Annotations: map[string]string{kinds.MaxBytesAnnotation: text}})
	return options.MaxBytes, findings.Err()
}

func TestTheRefusalOfASizeWithTooManyDigitsSaysSo(t *testing.T) {
	_, err := sizeOf("1048576Ki")
	assert.ErrorContains(t, err, "at most 6 digits")
}

func FuzzAnAcceptedSizeIsItsDigitsTimesItsUnit(f *testing.F) {
	parts := regexp.MustCompile(`^([0-9]+)(.*)$`)
	units := map[string]int64{"": 1, "k": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "Ki": 1 << 10, "Mi": 1 << 20, "Gi": 1 << 30, "Ti": 1 << 40}
	for _, seed := range []string{"20G", "999999Ti", "999999999999999999", "007k", "0", "1e9", "1.5G"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := sizeOf(text)
		if err != nil {
			return
		}
		match := parts.FindStringSubmatch(text)
		require.NotNil(t, match)
		digits, err := strconv.ParseInt(match[1], 10, 64)
		require.NoError(t, err)
		require.Positive(t, size)
		require.Equal(t, digits*units[match[2]], size)
	})
}
