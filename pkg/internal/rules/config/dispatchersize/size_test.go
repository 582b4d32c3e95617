package dispatchersize

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASizeIsReadAsKubernetesWritesIt(t *testing.T) {
	size, err := Parse(map[string][]byte{"replicas": []byte(" 3\n"), "_note": nil, "resources": []byte("requests: {cpu: 0.25}\nlimits: {cpu: 1, memory: 1Gi}")})
	require.NoError(t, err)
	assert.EqualValues(t, 3, *size.Replicas)
	assert.Equal(t, []int64{250, 1000, 1 << 30},
		[]int64{size.Resources.Requests.Cpu().MilliValue(), size.Resources.Limits.Cpu().MilliValue(), size.Resources.Limits.Memory().Value()})

	size, err = Parse(map[string][]byte{"replicas": []byte("External")})
	require.NoError(t, err)
	assert.Equal(t, Size{External: true}, size)
}

func TestABadSizeNamesItsField(t *testing.T) {
	for _, c := range [][3]string{
		{"replicas", "0", `key replicas is "0"`},
		{"replicas", "101", "from 1 to 100, or External"},
		{"Replicas", "2", "key Replicas is unknown"},
		{"resources", "limit: {cpu: 1}", "key resources: it must be YAML with only requests and limits"},
		{"resources", "limits: {memory: 1GB}", `limits.memory is "1GB"`},
		{"resources", "requests: {cpu: -1}", `requests.cpu is "-1"`},
		{"resources", "requests: {cpu: 1e999999999}", "requests.cpu is"},
		{"resources", "limits: {mem: 1Gi}", "limits.mem is unknown"},
		{"resources", "{requests: {cpu: 2}, limits: {cpu: 1}}", "requests.cpu is above limits.cpu"},
	} {
		_, err := Parse(map[string][]byte{c[0]: []byte(c[1])})
		require.ErrorContains(t, err, c[2])
	}
}
