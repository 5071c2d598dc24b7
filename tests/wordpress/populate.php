<?php

// Run in the site's folder, with its host and port as the argument. Each user's password is their name.
// phpcs:disable PSR1.Files.SideEffects -- WordPress is set up through constants.

$_SERVER['HTTP_HOST'] = $argv[1];
define('WP_INSTALLING', true);
require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Museum', 'administrator', 'administrator@museum.invalid', false, '', 'administrator');
update_option('permalink_structure', '');
// They would come from another host.
update_option('show_avatars', false);

foreach (['editor', 'author'] as $role) {
    $user = wp_insert_user(['user_login' => $role, 'user_pass' => $role, 'role' => $role]);
    update_user_meta($user, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
}
