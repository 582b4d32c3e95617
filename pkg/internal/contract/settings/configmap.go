package settings

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
)

// DataOf joins a ConfigMap's data and binaryData, as a mounted volume would.
func DataOf(configMap *corev1.ConfigMap) map[string][]byte {
	data := make(map[string][]byte, len(configMap.Data)+len(configMap.BinaryData))
	maps.Copy(data, configMap.BinaryData)
	for key, value := range configMap.Data {
		data[key] = []byte(value)
	}
	return data
}
