package validate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// groupsWithoutChannels stands in for the CRDs that the operator would consult. Any other group may have a channel.
var groupsWithoutChannels = append([]string{
	kinds.Sensor.Group, kinds.SuperStream.Group, kinds.ServiceExport.Group, kinds.Config.Group,
	"serving.knative.dev", "monitoring.coreos.com", "config.openshift.io",
}, otherEventingGroups...)

// checkDefined refuses a reference for which the operator would find no CRD on any cluster.
func checkDefined(ref duckv1.Reference) error {
	written := channelapi.KindOf(ref).WithVersion(schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).Version)
	if ours := kinds.Find(written.GroupKind()); ours != nil {
		if written.Version != "" && written.Version != ours.Version {
			return fmt.Errorf("the kind %s is not served as %.100s; set apiVersion to %s", ref.Kind, ref.APIVersion, ours.GroupVersion())
		}
		return nil
	}
	// The group of a CRD has a dot.
	if _, meant := typoIn(written); meant != "" || !strings.Contains(written.Group, ".") {
		return fmt.Errorf("no CRD defines the kind %.200s%s; correct apiVersion and kind", written.GroupKind(), typo.Hint(meant))
	}
	return nil
}

// checkChannelReference refuses what can be no channel on any cluster.
func checkChannelReference(ref duckv1.Reference) error {
	if err := checkDefined(ref); err != nil {
		return err
	}
	kind := channelapi.KindOf(ref)
	if ours := kinds.Find(kind); ours != nil && ours.IsChannel() {
		return nil
	}
	return channelapi.CheckWritable(kind, !slices.Contains(groupsWithoutChannels, kind.Group))
}

// checkAddressable refuses what can have no address on any cluster. It is not for a Service.
func checkAddressable(ref duckv1.Reference) error {
	if ours := kinds.Find(channelapi.KindOf(ref)); ours != nil && !ours.Addressable {
		return errors.New("that kind has no address; name a Service, a channel or a SuperStream, or give a uri")
	}
	return checkDefined(ref)
}
