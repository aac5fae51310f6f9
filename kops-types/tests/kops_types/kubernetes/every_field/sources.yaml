# The sources that both a pod's volume and a persistent volume can have.
hostPath: {path: /data, type: DirectoryOrCreate}
nfs: {server: files.example.com, path: /data, readOnly: true}
iscsi: {targetPortal: 192.0.2.9, iqn: "iqn.2001-04.com.example:data", lun: 1, iscsiInterface: fast, fsType: xfs, readOnly: true}
fc: {targetWWNs: [500a0982991b8dc5], lun: 0, fsType: xfs, readOnly: true}
rbd: {monitors: ["192.0.2.9:6789"], image: data, pool: fast, user: shop, keyring: /etc/key, secretRef: {name: login}, fsType: xfs, readOnly: true}
glusterfs: {endpoints: gluster, path: data, readOnly: true}
quobyte: {registry: "example.com:7861", volume: data, user: shop, group: staff, readOnly: true}
flocker: {datasetName: data}
flexVolume: {driver: example.com/flex, options: {a: b}, secretRef: {name: login}, fsType: xfs, readOnly: true}
awsElasticBlockStore: {volumeID: vol-1, partition: 1, fsType: xfs, readOnly: true}
azureDisk: {diskName: data, diskURI: "https://example.com/data.vhd", kind: Dedicated, cachingMode: None, fsType: xfs, readOnly: true}
azureFile: {shareName: data, secretName: login, readOnly: true}
gcePersistentDisk: {pdName: data, partition: 1, fsType: xfs, readOnly: true}
cinder: {volumeID: vol-1, fsType: xfs, readOnly: true}
vsphereVolume: {volumePath: "[store] data.vmdk", fsType: xfs}
photonPersistentDisk: {pdID: vol-1, fsType: xfs}
