<?php

/**
 * Plugin Name: Ionah
 * Description: The tower puzzle, to play or to watch: the block "Ionah" and the shortcode [ionah].
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 8.0
 * License: MIT
 * Update URI: false
 */

declare(strict_types=1);

namespace Ionah;

defined('ABSPATH') || exit;

require_once __DIR__ . '/plugin.php';

add_action('init', __NAMESPACE__ . '\register');
