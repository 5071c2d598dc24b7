<?php

// A site that lives in a scratch folder, on whichever port it is asked, and calls nobody.
// phpcs:disable PSR1.Files.SideEffects -- WordPress is set up through constants.

define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/database.sock');
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
$table_prefix = 'wp_';

define('WP_HOME', "http://$_SERVER[HTTP_HOST]");
define('WP_SITEURL', WP_HOME);
define('WP_DEFAULT_THEME', 'twentytwentythree');
define('FS_METHOD', 'direct');

define('WP_HTTP_BLOCK_EXTERNAL', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('DISABLE_WP_CRON', true);

define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', dirname(__DIR__) . '/php.log');

// Hooks that are in place before WordPress starts: no mail, no request and no check for updates.
$refuse = fn () => new WP_Error('offline', 'This site makes no requests.');
$upToDate = fn () => (object) [
    'last_checked' => time(),
    'version_checked' => $GLOBALS['wp_version'],
    'updates' => [],
    'response' => [],
];
$hooks = ['pre_wp_mail' => fn () => true, 'pre_http_request' => $refuse];
foreach (['core', 'plugins', 'themes'] as $part) {
    $hooks["pre_site_transient_update_$part"] = $upToDate;
}
$wp_filter = array_map(fn ($hook) => [10 => [['function' => $hook, 'accepted_args' => 0]]], $hooks);

require_once ABSPATH . 'wp-settings.php';
