#pragma once

#include <nats/nats.h>

#include "judge/support/shared_library.h"

namespace judge::cluster::nats {

// The functions of libnats that the judge calls. Loading it would slow down every command.

inline constexpr SharedLibrary kLibrary(JUDGE_LIBRARY,
                                        "only a cluster needs it, so install libnats for that");

JUDGE_FROM_LIBRARY(kLibrary, jsAccountInfo_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, jsConsumerConfig_Init);
JUDGE_FROM_LIBRARY(kLibrary, jsConsumerInfo_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, jsCtx_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, jsMsgMetaData_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, jsOptions_Init);
JUDGE_FROM_LIBRARY(kLibrary, jsPubOptions_Init);
JUDGE_FROM_LIBRARY(kLibrary, jsStreamConfig_Init);
JUDGE_FROM_LIBRARY(kLibrary, jsStreamInfo_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, jsSubOptions_Init);
JUDGE_FROM_LIBRARY(kLibrary, js_AddConsumer);
JUDGE_FROM_LIBRARY(kLibrary, js_AddStream);
JUDGE_FROM_LIBRARY(kLibrary, js_CreateKeyValue);
JUDGE_FROM_LIBRARY(kLibrary, js_GetAccountInfo);
JUDGE_FROM_LIBRARY(kLibrary, js_GetConsumerInfo);
JUDGE_FROM_LIBRARY(kLibrary, js_GetStreamInfo);
JUDGE_FROM_LIBRARY(kLibrary, js_KeyValue);
JUDGE_FROM_LIBRARY(kLibrary, js_Publish);
JUDGE_FROM_LIBRARY(kLibrary, js_PullSubscribe);
JUDGE_FROM_LIBRARY(kLibrary, js_PurgeStream);
JUDGE_FROM_LIBRARY(kLibrary, kvConfig_Init);
JUDGE_FROM_LIBRARY(kLibrary, kvEntry_Created);
JUDGE_FROM_LIBRARY(kLibrary, kvEntry_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, kvEntry_Value);
JUDGE_FROM_LIBRARY(kLibrary, kvEntry_ValueLen);
JUDGE_FROM_LIBRARY(kLibrary, kvStore_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, kvStore_Get);
JUDGE_FROM_LIBRARY(kLibrary, kvStore_Put);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_Connect);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_GetMaxPayload);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_GetStats);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_JetStream);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_Publish);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_PublishRequest);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_Status);
JUDGE_FROM_LIBRARY(kLibrary, natsConnection_SubscribeSync);
JUDGE_FROM_LIBRARY(kLibrary, natsMsgList_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_AckSync);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_GetData);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_GetDataLength);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_GetMetaData);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_GetReply);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_InProgress);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_Nak);
JUDGE_FROM_LIBRARY(kLibrary, natsMsg_NakWithDelay);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_Create);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_LoadCATrustedCertificates);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_LoadCertificatesChain);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetErrorHandler);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetMaxReconnect);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetName);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetPingInterval);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetReconnectWait);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetSecure);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetSendAsap);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetServers);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetTimeout);
JUDGE_FROM_LIBRARY(kLibrary, natsOptions_SetUserCredentialsFromFiles);
JUDGE_FROM_LIBRARY(kLibrary, natsStatistics_Create);
JUDGE_FROM_LIBRARY(kLibrary, natsStatistics_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, natsStatistics_GetCounts);
JUDGE_FROM_LIBRARY(kLibrary, natsStatus_GetText);
JUDGE_FROM_LIBRARY(kLibrary, natsSubscription_Destroy);
JUDGE_FROM_LIBRARY(kLibrary, natsSubscription_Fetch);
JUDGE_FROM_LIBRARY(kLibrary, natsSubscription_NextMsg);
JUDGE_FROM_LIBRARY(kLibrary, nats_GetLastError);

}  // namespace judge::cluster::nats
