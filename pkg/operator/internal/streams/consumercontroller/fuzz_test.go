package consumercontroller

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/api/validate/content"
)

func FuzzAQuotasRefusalIsReadAsItWasWritten(f *testing.F) {
	f.Add("compute", "requests.cpu", uint32(1500), uint8(0))
	f.Add("a.b", "requests.example.com/e100", uint32(1<<30), uint8(1))
	f.Add("0", "limits.memory", uint32(2e9), uint8(2))
	f.Fuzz(func(t *testing.T, quota, name string, thousandths uint32, notation uint8) {
		if len(content.IsDNS1123Subdomain(quota))+len(content.IsLabelKey(name)) > 0 || name == "pods" {
			return
		}
		formats := []resource.Format{resource.DecimalSI, resource.BinarySI, resource.DecimalExponent}
		amount := resource.NewMilliQuantity(int64(thousandths), formats[int(notation)%len(formats)])
		list := fmt.Sprintf("%s=%s,pods=1", name, amount)

		read, isQuota := exceededIn(forbidden(fmt.Sprintf("exceeded quota: %s, requested: %s, used: %[2]s, limited: %[2]s", quota, list)))
		require.True(t, isQuota, list)
		require.Equal(t, quota, read.quota)
		require.Len(t, read.requested, 2)
		require.Zero(t, amount.Cmp(read.requested[corev1.ResourceName(name)]), list)
	})
}

func FuzzNoOtherRefusalPassesForAQuotas(f *testing.F) {
	f.Add("exceeded quota: a, requested: cpu=1, used: cpu=1")
	f.Add("no PriorityClass with name exceeded quota: a, requested: cpu=1, used:  was found")
	f.Add(`error looking up service account ns/" is forbidden: exceeded quota: a, requested: cpu=1, used: `)
	f.Fuzz(func(t *testing.T, why string) {
		if read, isQuota := exceededIn(forbidden(why)); isQuota {
			require.True(t, strings.HasPrefix(why, "exceeded quota: "+read.quota+", "))
			require.NotEmpty(t, read.requested)
		}
	})
}
